import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'

it('opens a mission untitled, asks nothing if it is left untouched, and asks where to save', async () => {
  const app = await startEditor()
  await app.newLevel('Rescue')
  expect(app.level()).toMatchObject({ title: 'Untitled level', allies: [{ name: 'Sefa' }] })

  await app.menu('new')
  await app.newLevel('Boss')
  expect(app.level().enemies[0].name).toBe('Foreman')
  const suggested = await app.saveFile(join(app.folder, 'mine.s47.json'), () => app.menu('save'))
  expect(suggested).toMatch(/Untitled level\.s47\.json$/)
})

it('offers the empty map first from the keys, and keeps the level if none is chosen', async () => {
  const app = await startEditor()
  await app.newLevel('Assault')
  await app.press('Mod+N')
  const offered = await app.page.getByRole('dialog').locator('strong').allInnerTexts()
  expect(offered).toEqual(['Empty map', 'Assault', 'Rescue', 'Hold out', 'Boss'])
  await app.button('Cancel').click()
  expect(app.level().map.sections).toHaveLength(7)

  await app.press('Mod+N', 'Enter')
  await expect.poll(() => app.level().map.sections).toEqual([])
})

it('folds the other games away, until one is asked for or a search finds it', async () => {
  const app = await startEditor()
  const titles = () => app.page.locator('.tile strong').allInnerTexts()
  expect(await titles()).not.toContain('Hollow Moon')
  await app.button(/^Escape/).click()
  expect(await titles()).toContain('Hollow Moon')
  await app.type('Search levels', 'inspector')
  expect(await titles()).toEqual(['1. A Ship of Sorts'])
})

it('fits a newly drawn map when Play begins, unless the designer has moved the view', async () => {
  const app = await startEditor()
  await app.newLevel()
  await app.click({ x: 100, y: 100 })
  const drawing = await app.view()
  await app.mode('Play')
  expect((await app.view()).zoom).toBeGreaterThan(drawing.zoom)

  await app.menu('zoom-out')
  const chosen = await app.view()
  await app.mode('Edit')
  expect(await app.view()).toEqual(chosen)
})
