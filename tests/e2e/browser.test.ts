import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { bytesOf, levelOf } from '../support/level'
import { pdfText } from '../support/pdf'
import { serving } from '../support/serving'
import { startApp } from './support/app'

it('`s47 open FILE` opens it in a browser, whatever its name', async () => {
  const name = `"><b>Żółć $& 100%.s47.json`
  const file = join(temporaryFolder(), name)
  const level = readFileSync('scenarios/cargo-bay.s47.json', 'utf8')
  writeFileSync(file, level.replace('"Cargo Bay"', '"Ładownia </head>"'))
  const { url } = await serving(['out/cli/s47.js', 'open', '--web', file])
  const app = await startApp({ inBrowser: true })
  await app.page.goto(url)
  await expect.poll(() => app.page.title()).toContain('Ładownia </head>')
  expect(await app.page.locator('.top-bar .state').innerText()).toBe(name)
})

it('edits, plays, saves, opens and exports in a browser', async () => {
  const app = await startApp({ inBrowser: true })
  const [path, pdf] = [join(app.folder, 'a.s47.json'), join(app.folder, 'a.pdf')]
  await app.openExample()
  await app.click('K')
  await app.enter('Name', 'Galley')
  await app.mode('Play')
  await app.button('Start the game').click()
  await app.click('B')
  expect(await app.page.getByRole('log').innerText()).toContain('Ines moves from A to B.')

  await app.menu('new')
  await app.newLevel()
  expect(await app.answer('Don’t Save')).toBe('Save this game?')
  await app.saveFile(path, () => app.answer('Save'))
  await expect.poll(() => app.page.title()).toMatch(/^Untitled level –/)
  await app.openLevelFile(path)
  await app.click('K')
  expect(await app.field('Name').inputValue()).toBe('Galley')

  expect(await app.saveFile(pdf, () => app.menu('export-pdf'))).toBe('Cargo Bay.pdf')
  expect(pdfText(readFileSync(pdf))).toContain('Galley')
})

it('a browser matches a campaign’s chosen level files by name', async () => {
  const app = await startApp({ inBrowser: true })
  const row = (name: string) => app.page.getByRole('listitem', { name, exact: true })
  const paths = ['One', 'Two', 'Three'].map((title) => {
    const path = join(app.folder, `${title.toLowerCase()}.s47.json`)
    writeFileSync(
      path,
      bytesOf(levelOf({ title, objectives: [{ kind: 'reach', sections: ['B'] }] })),
    )
    return path
  })
  const levels = ['decks/one.s47.json', 'two.s47.json']
  await app.open({ format: 1, title: 'Voyage', levels }, 'voyage.campaign.json')
  await row('two.s47.json').getByText('has not been chosen yet').waitFor()
  await app.openFile(paths, () => app.button('Choose the level files…').click())
  const headings = app.page.getByRole('list', { name: 'Levels' }).getByRole('heading')
  await expect.poll(() => headings.allInnerTexts()).toEqual(['1. One', '2. Two'])
  await app.button('Play', row('One')).click()
  await app.button('Start the game').click()
  await app.button('Move to B').click()
  await app.page.getByText('The Heroes win').first().waitFor()
  await app.button('Next level').click()
  await app.page.getByText('Level 2 of 2').waitFor()
})
