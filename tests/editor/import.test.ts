import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../driver/test-editor'
import { bytesOf, levelOf } from '../support/level'
import { twoRooms } from '../support/universal-vtt'

it('opens a map as a new level, and offers a link through its door as one', async () => {
  const app = await startEditor()
  const source = await app.openLevel(twoRooms(), 'Crypt.DD2VTT')
  expect(await app.notice()).toContain('3 wall segments, 1 door and 1 window')
  await app.tool('Section')
  await app.click({ x: 60, y: 50 })
  await app.drag('A', { x: 200, y: 50 })
  expect(await app.notice()).toContain('passes through a door')
  await app.button('Make It a Closed Door').click()
  const links = [{ between: ['A', 'B'], state: 'closed', look: 'door' }]
  expect(app.level().map.links).toEqual(links)

  const path = join(app.folder, 'crypt.s47.json')
  await app.saveFile(path, () => app.menu('save'))
  await expect.poll(() => JSON.parse(readFileSync(path, 'utf8')).map).toEqual(app.level().map)
  expect(JSON.parse(readFileSync(source, 'utf8'))).toEqual(twoRooms())

  await app.menu('undo')
  await app.tool('Select')
  await app.click({ x: 110, y: 50 })
  await app.button('Make It a Closed Door').click()
  expect(app.level().map.links).toEqual(links)
})

it('imports at the size that is typed, and keeps the level if the next file is no map', async () => {
  const app = await startEditor()
  async function choose(name: string, content: unknown) {
    writeFileSync(join(app.folder, name), bytesOf(content))
    await app.menu('import-map')
    await app.type('Size of a grid square, in mm', '40,5')
    await app.openFile(join(app.folder, name), () => app.button('Choose the File…').click())
  }
  await choose('crypt.uvtt', twoRooms())
  await expect.poll(() => app.level().map.background?.width).toBe(405)
  await choose('bay.s47.json', levelOf())
  await expect.poll(() => app.page.locator('body').innerText()).toContain('This is a level, not a')
  expect(app.level().title).toBe('crypt')
})
