import { useFiles } from '@renderer/persistence/files'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { bytesOf, levelOf } from '../support/level'
import { ONE_PIXEL } from '../support/pictures'

const textOf = (path: string) => fs.readFileSync(path, 'utf8')
const titleIn = (path: string) => JSON.parse(textOf(path)).title
const retitle = (path: string, title: string) => fs.writeFileSync(path, bytesOf(levelOf({ title })))
const shows = (app, title: string) =>
  expect.poll(() => app.page.title()).toMatch(new RegExp(`^${title} –`))

it('edit, undo and save changes no byte of a file laid out by hand; Play takes the field', async () => {
  const app = await startEditor()
  const text = `\ufeff// Mine.\r\n${JSON.stringify(levelOf(), undefined, '\t')}`
  const path = await app.openLevel(text)
  const { ino } = fs.statSync(path)
  await app.type('Title', 'Typed')
  await app.press('Mod+2')
  await shows(app, '• Typed')
  await app.press('Mod+1', 'Mod+Z')
  await shows(app, 'Test')
  await app.menu('save')
  await expect.poll(() => fs.statSync(path).ino).not.toBe(ino)
  expect(textOf(path)).toBe(text)
})

it('an error while drawing the window leaves a message and a way to save', async () => {
  const app = await startEditor()
  await app.openLevel(levelOf({ objectives: [{ kind: 'reach', sections: ['C'] }] }))
  await app.enter('Title', 'Kept')
  // Every panel writes numbers with this.
  const broken = vi.spyOn(Number.prototype, 'toLocaleString').mockImplementation(() => {
    throw new Error('No numbers today.')
  })
  await app.mode('Analyse')
  const banner = app.page.getByRole('alert').filter({ hasText: 'Something went wrong' })
  expect(await banner.innerText()).toContain('No numbers today.')
  broken.mockRestore()
  const path = join(app.folder, 'kept.s47.json')
  await app.saveFile(path, () => app.button('Save the level as…').click())
  await expect.poll(() => banner.innerText()).toContain('Saved as')
  expect(titleIn(path)).toBe('Kept')
  await app.button('Carry on').click()
  await app.mode('Edit')
  await app.enter('Title', 'On')
  await shows(app, '• On')
  expect(await banner.count()).toBe(0)
  expect(app.errors.splice(0).filter((it) => !it.includes('No numbers today.'))).toEqual([])
})

it('follows what other programs do to the open level, and loses nothing', async () => {
  const app = await startEditor()
  const path = await app.openLevel(levelOf())
  retitle(path, 'Pulled')
  await shows(app, 'Pulled')
  expect(await app.notice()).toContain('Reloaded level.s47.json')

  await app.type('Title', 'Mine')
  retitle(path, 'Theirs')
  expect(await app.answer('Reload')).toBe('Another program has changed level.s47.json.')
  await shows(app, 'Theirs')
  await app.press('Mod+Z')
  await shows(app, '• Mine')

  retitle(path, 'Theirs again')
  await app.answer('Keep My Changes')
  await app.menu('save')
  expect(await app.answer('Cancel')).toContain('Another program has changed')
  expect(titleIn(path)).toBe('Theirs again')
  await app.menu('save')
  await app.answer('Replace')
  await shows(app, 'Mine')

  const saved = textOf(path)
  const failure = () => app.page.locator('.notice.failure').innerText()
  fs.writeFileSync(path, '<<<<<<< HEAD')
  await shows(app, '• Mine')
  expect(await failure()).toMatch(/no longer opens\. level\.s47\.json, line 1/)
  fs.rmSync(path)
  await expect.poll(failure).toContain('has been moved or deleted')
  await app.button('Save It Again').click()
  await shows(app, 'Mine')
  expect(textOf(path)).toBe(saved)
})

it('checks a campaign, and a level opened from it, before writing', async () => {
  const app = await startEditor()
  const campaign = { format: 1, title: 'Trip', levels: ['a.s47.json'] }
  const level = join(app.folder, 'a.s47.json')
  retitle(level, 'First')
  const path = await app.open(campaign, 'trip.campaign.json')
  await app.enter('Title', 'Mine')
  fs.writeFileSync(path, bytesOf({ ...campaign, title: 'Theirs' }))
  await app.answer('Keep My Changes')
  await app.menu('save')
  expect(await app.answer('Cancel')).toBe('Another program has changed trip.campaign.json.')
  expect(titleIn(path)).toBe('Theirs')

  await app.button(/^Edit/).click()
  await shows(app, 'First')
  retitle(level, 'Pulled')
  await shows(app, 'Pulled')
})

it('queues quick saves, and restores an earlier version as one undo step', async () => {
  const app = await startEditor()
  const first = levelOf()
  first.map.background = { image: ONE_PIXEL, x: 0, y: 0, width: 100 }
  const path = await app.openLevel(first)
  await app.type('Title', 'Second')
  await app.press('Mod+S', 'Mod+S', 'Mod+S')
  // This waits its turn behind the saves.
  await useFiles().saver.lookForChanges()
  await shows(app, 'Second')
  await app.enter('Title', 'Unsaved')
  await app.menu('versions')
  const tiles = app.page.getByRole('dialog').getByRole('listitem')
  await expect
    .poll(() => tiles.allInnerTexts())
    .toEqual([
      expect.stringMatching(/\d:\d\d:\d\d\s+Second[^]*In the file now/),
      expect.stringMatching(/\d:\d\d:\d\d\s+Test/),
    ])
  await tiles.last().getByRole('button').click()
  await expect.poll(app.level).toEqual(first)
  expect(titleIn(path)).toBe('Second')
  await app.press('Mod+Z')
  await shows(app, '• Unsaved')
})
