// Takes the manual's pictures from the built app. It needs ImageMagick, poppler-utils and Chromium.
import type { Look } from '@shared/map/schema'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { withApp } from '../tests/e2e/support/outside-tests'
import {
  picturePath,
  poseWindow,
  shoot,
  shootPdf,
  shrink,
  waitForAnalysis,
  waitForLiveRate,
  type App,
} from './screenshots-camera'
import { followFirstLevel } from './screenshots-first-level'

const s47 = (...words: string[]) => execFileSync(process.execPath, ['out/cli/s47.js', ...words])

async function commandDeck(app: App, folder: string) {
  await poseWindow(app)
  await app.openExample('Command Deck')
  await app.click('G')
  await waitForLiveRate(app)
  await shoot(app, 'edit')

  await app.mode('Analyse')
  await waitForAnalysis(app)
  await shoot(app, 'analyse')

  const pdf = join(folder, 'sheet.pdf')
  s47('export', 'scenarios/command-deck.s47.json', '--paper', 'a3', '--out', pdf)
  shootPdf(pdf, 'sheet', 1600)
}

async function cargoBay(app: App) {
  await poseWindow(app)
  await app.openExample()
  await app.mode('Play')
  await app.enter('Seed', '4')
  await app.button('Start the game').click()
  await app.click('B', 'B', 'G', 'G')
  await app.press('1', 'E')
  await app.click('C', 'H', 'H', 'H')
  await app.press('=', '=')
  await app.hover('D')
  await shoot(app, 'play')

  await app.mode('Print')
  await app.field('Paper').selectOption('A4')
  await app.button('Cards').click()
  await app.page.getByRole('img', { name: 'Page 2' }).locator('canvas').last().waitFor()
  await shoot(app, 'cards')
  await app.button('Table').click()
  await app.page.getByRole('img', { name: 'Page 3' }).locator('canvas').last().waitFor()
  await shoot(app, 'print')
}

async function escape(app: App) {
  await poseWindow(app)
  await app.button(/^Escape/).click()
  await app.openExample('Cinder Station')
  await app.mode('Play')
  await app.enter('Seed', '4')
  await app.button('Start the game').click()
  await app.button(/^Run/).click()
  await shoot(app, 'escape')
}

async function smuggler(app: App) {
  await poseWindow(app)
  await app.openLevelFile(resolve('scenarios/smuggler/a-ship-of-sorts.s47.json'))
  await app.mode('Play')
  await app.enter('Seed', '4')
  await app.button('Start the game').click()
  for (const skill of ['Piloting', 'Repair', 'Luck']) await app.button(`Raise ${skill}`).click()
  await app.button(/^Save \d+ points/).click()
  await app.click(app.section('B'))
  await app.hover(app.section('A'))
  await shoot(app, 'smuggler')
}

/** Maps alone, from the command line, side by side. */
function maps(name: string, level: string, looks: readonly Look[], width: number) {
  const folder = mkdtempSync(join(tmpdir(), 's47-'))
  const parts = looks.map((look) => {
    const out = join(folder, `${look}.png`)
    const options = ['--map-only', '--look', look, '--dpi', '60', '--out', out]
    s47('export', level, ...options)
    return out
  })
  const inRow = ['-background', 'white', '-gravity', 'center', '+append', '+repage']
  execFileSync('convert', [...parts, ...inRow, '-resize', `${width}x`, picturePath(name)])
  shrink(picturePath(name))
  rmSync(folder, { recursive: true })
}

export default async () => {
  maps('looks', 'scenarios/hydroponics.s47.json', ['deck', 'blueprint', 'diagram'], 1400)
  maps('deck', 'scenarios/habitat-ring.s47.json', ['deck'], 900)
  for (const takePictures of [followFirstLevel, commandDeck, cargoBay, escape, smuggler])
    await withApp(takePictures)
}
