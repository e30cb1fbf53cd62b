// Takes the manual's pictures from the built app. It needs ImageMagick, to shrink them.
import { copyFileSync } from 'node:fs'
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
  await app.field('Resolution of a PNG').selectOption('96 dots an inch')
  const sheet = join(folder, 'sheet.png')
  await app.saveFile(sheet, () => app.button('Export PNG…').click())
  await app.page.getByText('Exported').waitFor()
  copyFileSync(sheet, picturePath('sheet'))
  shrink(picturePath('sheet'))
  await app.button('Dismiss').click()
  await app.button('Table').click()
  await app.page.getByRole('img', { name: 'Page 3' }).locator('canvas').last().waitFor()
  await shoot(app, 'print')
}

async function escape(app: App) {
  await poseWindow(app, 1360, 800)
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

export default async () => {
  for (const takePictures of [followFirstLevel, cargoBay, escape, smuggler])
    await withApp(takePictures)
}
