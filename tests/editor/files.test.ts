import { useFiles } from '@renderer/persistence/files'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { levelOf } from '../support/level'
import { pdfImageCount, pdfText } from '../support/pdf'

const MARKUP = '<b>Tom & "Jerry"</b>'
const titleIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).title
const isSaved = (app) => expect.poll(() => app.page.title()).not.toContain('•')

it('asks before unsaved work is dropped', async () => {
  const app = await startEditor()
  await app.openExample()
  await app.type('Title', 'Mine')
  await app.menu('new')
  await app.newLevel()
  expect(await app.answer('Cancel')).toBe('Save the changes to “Mine”?')
  expect(app.level().title).toBe('Mine')

  await expect.poll(() => useFiles().isAsking).toBe(false)
  await app.menu('new')
  await app.newLevel()
  await app.answer('Don’t Save')
  await expect.poll(() => app.level().title).toBe('Untitled level')
})

it('asks before quitting, and saves if told to', async () => {
  const app = await startEditor()
  const path = join(app.folder, 'kept')
  await app.openExample()
  await app.type('Title', 'Kept')
  await app.quit()
  await app.saveFile(path, () => app.answer('Save'))
  await expect.poll(app.isClosed).toBe(true)
  expect(titleIn(`${path}.s47.json`)).toBe('Kept')
})

it('stays unsaved when a save fails, and offers Save As', async () => {
  const app = await startEditor()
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
  const app = await startEditor()
  await app.openExample()
  await app.enter('Title', 'Mine')
  const level = app.level()
  await app.open('{ "format": 1,\n  "title": "Cut', 'cut.s47.json')
  await expect.poll(app.notice).toContain('cut.s47.json, line 2: The file ends too soon')
  await app.open({ ...levelOf(), heroes: [{ name: 'Ines' }] }, 'odd.s47.json')
  await expect.poll(app.notice).toMatch(/odd\.s47\.json, line \d+: `physique`.*\(Ines\) is missing/)
  expect(app.level()).toEqual(level)
})

it('warns before it saves over comments', async () => {
  const app = await startEditor()
  const path = await app.openLevel(`// Keep this.\n${JSON.stringify(levelOf())}`)
  await app.enter('Title', 'Changed')
  await app.menu('save')
  expect(await app.answer('Cancel')).toContain('has comments')
  expect(readFileSync(path, 'utf8')).toContain('// Keep this.')
})

it('exports a vector PDF of the level as it stands', async () => {
  const app = await startEditor()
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
