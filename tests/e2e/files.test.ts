import { readFileSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, it } from 'vitest'
import { levelOf } from '../support/level'
import { pdfImageCount, pdfText } from '../support/pdf'
import { runtime, startApp } from './support/app'

const MARKUP = '<b>Tom & "Jerry"</b>'
const titleIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).title
const isSaved = (app) => expect.poll(() => app.page.title()).not.toContain('•')

it('saves, with the field still being typed in, and reopens the same level in a new run', async () => {
  const app = await startApp()
  const path = join(app.folder, 'bay.s47.json')
  await app.openExample()
  await app.drag('K', { x: 40, y: 400 })
  await app.tab('Mission')
  await app.type('Title', MARKUP)
  const suggested = await app.saveFile(path, () => app.press('Mod+S'))
  await isSaved(app)
  expect(basename(suggested)).toBe('b Tom & Jerry b.s47.json')
  expect(await app.page.getByRole('heading', { level: 1 }).innerText()).toBe(MARKUP)

  await app.type('Briefing', 'Go.')
  await app.saveAgain(path, () => app.menu('save'))
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('"Go."')
  await isSaved(app)
  const level = await app.level()
  await app.quit()
  await expect.poll(app.isClosed).toBe(true)
  expect(readdirSync(app.folder).filter((name) => name !== 'profile')).toEqual(['bay.s47.json'])

  const again = await startApp({ folder: app.folder })
  if (again.electron) await again.openExample('bay.s47.json')
  else await again.openFile(path, () => again.menu('open'))
  await expect.poll(again.level).toEqual(level)
})

it('asks before unsaved work is dropped', async () => {
  const app = await startApp()
  await app.openExample()
  await app.type('Title', 'Mine')
  await app.menu('new')
  expect(await app.answer('Cancel')).toBe('Save the changes to “Mine”?')
  expect((await app.level()).title).toBe('Mine')

  await expect.poll(() => app.peek('files', (files) => files.isAsking)).toBe(false)
  await app.menu('new')
  await app.answer('Don’t Save')
  await expect.poll(async () => (await app.level()).title).toBe('Untitled level')
})

it.runIf(runtime.electron)('asks before quitting, and saves if told to', async () => {
  const app = await startApp()
  const path = join(app.folder, 'kept')
  await app.openExample()
  await app.type('Title', 'Kept')
  await app.quit()
  await app.saveFile(path, () => app.answer('Save'))
  await expect.poll(app.isClosed).toBe(true)
  expect(titleIn(`${path}.s47.json`)).toBe('Kept')
})

it.runIf(runtime.electron)('stays unsaved when a save fails, and offers Save As', async () => {
  const app = await startApp()
  await app.openExample()
  await app.enter('Title', 'Kept')
  await app.saveFile(join(app.folder, 'gone', 'a.s47.json'), () => app.menu('save'))
  expect(await app.notice()).toContain('Not saved. a.s47.json: Its folder does not exist.')
  expect(await app.page.title()).toContain('•')
  const path = join(app.folder, 'b.s47.json')
  await app.saveFile(path, () => app.button('Save As…').click())
  await isSaved(app)
  expect(titleIn(path)).toBe('Kept')
})

it('names the file and the cause of bad input, and leaves the open level untouched', async () => {
  const app = await startApp()
  await app.openExample()
  await app.enter('Title', 'Mine')
  const level = await app.level()
  await app.open('{ "format": 1,\n  "title": "Cut', 'cut.s47.json')
  await expect.poll(app.notice).toContain('cut.s47.json, line 2: The file ends too soon')
  await app.open({ ...levelOf(), heroes: [{ name: 'Ines' }] }, 'odd.s47.json')
  await expect.poll(app.notice).toMatch(/odd\.s47\.json, line \d+: `physique`.*\(Ines\) is missing/)
  expect(await app.level()).toEqual(level)
})

it('warns before it saves over comments', async () => {
  const app = await startApp()
  const path = await app.openLevel(`// Keep this.\n${JSON.stringify(levelOf())}`)
  await app.enter('Title', 'Changed')
  await app.menu('save')
  expect(await app.answer('Cancel')).toContain('has comments')
  expect(readFileSync(path, 'utf8')).toContain('// Keep this.')
})

it('exports a vector PDF of the level as it stands', async () => {
  const app = await startApp()
  const path = join(app.folder, 'sheet.pdf')
  await app.openExample()
  await app.type('Title', MARKUP)
  await app.mode('Print')
  await app.saveFile(path, () => app.button('Export PDF…').click())
  await expect.poll(app.notice).toContain('Exported')
  const pdf = readFileSync(path)
  for (const text of [
    MARKUP,
    'Airlock',
    'Draydun Sniper',
    'attack the weakest',
    'Defeat every enemy',
  ]) {
    expect(pdfText(pdf).replace(/\s+/g, ' ')).toContain(text)
  }
  expect(pdfImageCount(pdf)).toBe(0)
})
