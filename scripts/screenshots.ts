// Takes the manual's pictures from the built app. It needs ImageMagick, to shrink them.
import type { Look } from '@shared/map/schema'
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { withApp } from '../tests/e2e/support/outside-tests'
import { picturePath, poseWindow, shoot, shrink, type App } from './screenshots-camera'
import { followFirstLevel } from './screenshots-first-level'

async function cargoBay(app: App, folder: string) {
  await poseWindow(app, 1360, 800)
  await app.openExample()
  await app.click('F')
  await app.page.getByRole('button', { name: 'Bots win' }).waitFor()
  await shoot(app, 'edit')

  await app.mode('Play')
  await app.enter('Seed', '4')
  await app.button('Start the game').click()
  await app.click('B', 'B', 'G', 'G')
  await app.press('1', 'E')
  await app.click('C', 'H', 'H', 'H')
  await app.hover('D')
  await shoot(app, 'play')

  await app.mode('Analyse')
  await app.page.getByText(/^From 10,000 games/).waitFor({ timeout: 180_000 })
  await shoot(app, 'analyse')

  await app.mode('Print')
  await app.field('Paper').selectOption('A3')
  await app.field('Resolution of a PNG').selectOption('96 dots an inch')
  const sheet = join(folder, 'sheet.png')
  await app.saveFile(sheet, () => app.button('Export PNG…').click())
  await app.page.getByText('Exported').waitFor()
  copyFileSync(sheet, picturePath('sheet'))
  shrink(picturePath('sheet'))
  await app.button('Dismiss').click()
  await app.field('Paper').selectOption('A4')
  await app.button('Cards').click()
  await app.page.getByRole('img', { name: 'Page 2' }).locator('canvas').last().waitFor()
  await shoot(app, 'cards')
  await app.button('Table').click()
  await app.page.getByRole('img', { name: 'Page 3' }).locator('canvas').last().waitFor()
  await shoot(app, 'print')
}

async function escape(app: App) {
  await poseWindow(app, 1360, 800)
  await app.button(/^Escape/).click()
  await app.openExample('Cinder Station')
  await app.mode('Play')
  await app.enter('Seed', '4')
  await app.button('Start the game').click()
  await app.button(/^Run/).click()
  await shoot(app, 'escape')
}

async function smuggler(app: App) {
  await poseWindow(app, 1360, 800)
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
    execFileSync(process.execPath, ['out/cli/s47.js', 'export', level, ...options])
    return out
  })
  const inRow = ['-background', 'white', '-gravity', 'center', '+append', '+repage']
  execFileSync('convert', [...parts, ...inRow, '-resize', `${width}x`, picturePath(name)])
  shrink(picturePath(name))
  rmSync(folder, { recursive: true })
}

export default async () => {
  maps('looks', 'scenarios/docking-arm.s47.json', ['deck', 'blueprint', 'diagram'], 1500)
  maps('deck', 'scenarios/command-deck.s47.json', ['deck'], 1200)
  for (const takePictures of [followFirstLevel, cargoBay, escape, smuggler])
    await withApp(takePictures)
}
