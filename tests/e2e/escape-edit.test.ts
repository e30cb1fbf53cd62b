import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startApp } from './support/app'

it('builds an Escape level with the pointer, saves it and reopens it', async () => {
  const app = await startApp()
  await app.menu('new-level-escape')
  await app.page.getByText('Start with a corridor').waitFor()
  expect(await app.button('Targets').count()).toBe(0)
  const at = (across: number, down: number) => ({ x: 120 + 40 * across, y: 120 + 40 * down })

  await app.drag(at(0, 0), at(7, 0))
  await app.drag(at(2, 0), at(2, 2))
  expect((await app.level()).map.sections).toHaveLength(10)
  await app.press('Mod+Z')
  expect((await app.level()).map.sections).toHaveLength(8)
  await app.press('Mod+Shift+Z')
  await app.button('Put walls round every corridor').click()

  await app.tool('Places')
  await app.click(at(0, 0), at(2, 2), at(7, 0))
  await app.tool('Door')
  await app.click(at(5.5, 0), at(6.5, 0))
  await app.page.getByText('The hangar door moved from F–G to G–H.').waitFor()
  await app.tool('Item')
  await app.click(at(1, 0))
  await app.button('Medical droid').click()
  await app.click(at(2, 1))
  await app.tool('Enemy')
  await app.click(at(4, 0))
  await app.drag(at(4, 0), at(5, 0))
  await app.page.getByLabel('Boss').check()
  // The hangar door hides H, and the corner hides I.
  await app.page.getByText('Fights start on E, G, D and C.').waitFor()

  const level = await app.level()
  expect(level).toMatchObject({
    start: 'A',
    controlRoom: 'J',
    ship: 'H',
    hangarDoor: ['G', 'H'],
    items: [{ kind: 'blaster', space: 'B' }],
    droids: [{ space: 'I' }],
    enemies: [{ name: 'Trooper 1', space: 'F', weapons: ['blaster'], boss: true }],
  })
  await app.page.getByText('No problems').waitFor()

  const path = join(app.folder, 'station.s47.json')
  await app.saveFile(path, () => app.menu('save'))
  await app.menu('new')
  await app.page.getByText('Start with a section').waitFor()
  await app.openFile(path, () => app.menu('open'))
  await app.button('Corridor').waitFor()
  expect(await app.level()).toMatchObject(level)
})
