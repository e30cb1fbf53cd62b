// Takes the manual's pictures from the built app.
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { withApp } from '../tests/e2e/support/outside-tests'

export default () =>
  withApp(async (app, folder) => {
    async function shoot(name: string) {
      await app.frame()
      await app.page.screenshot({ path: `docs/images/${name}.png` })
    }
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await app.resize(1360, 800)
    await app.openExample()
    await app.click('F')
    await app.page.getByRole('button', { name: 'Bots win' }).waitFor()
    await shoot('edit')

    await app.mode('Play')
    await app.enter('Seed', '4')
    await app.button('Start the game').click()
    await app.click('B', 'B', 'G', 'G')
    await app.press('1', 'E')
    await app.click('C', 'H', 'H', 'H')
    await app.hover('D')
    await shoot('play')

    await app.mode('Analyse')
    await app.page.getByText(/^From 10,000 games/).waitFor({ timeout: 180_000 })
    await shoot('analyse')

    await app.mode('Print')
    await app.field('Resolution of a PNG').selectOption('96 dots an inch')
    const sheet = join(folder, 'sheet.png')
    await app.saveFile(sheet, () => app.button('Export PNG…').click())
    await app.page.getByText('Exported').waitFor()
    copyFileSync(sheet, 'docs/images/sheet.png')
    await app.button('Dismiss').click()
    await app.button('Table').click()
    await app.page.getByRole('img', { name: 'Page 3' }).locator('canvas').last().waitFor()
    await shoot('print')
  })
