import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'

const cargoBay = JSON.parse(readFileSync('scenarios/cargo-bay.s47.json', 'utf8'))

it('opens the bundled Cargo Bay', async () => {
  const app = await startEditor()
  await app.openExample()
  expect(app.level()).toMatchObject(cargoBay)
  expect(await app.page.title()).toBe('Cargo Bay – Spaceship 47 Level Editor')
  await expect.poll(() => app.page.locator('[data-problems]').innerText()).toContain('No problems')
})

it('starts a level with a party, weapons and a sniper, and says what to do first', async () => {
  const app = await startEditor()
  await app.newLevel()
  const { heroes, weapons, enemyTypes, map } = app.level()
  expect(heroes).toHaveLength(4)
  expect(weapons.map(({ kind }) => kind).sort()).toEqual(['beam', 'grenade', 'melee', 'ranged'])
  expect(enemyTypes.map(({ name }) => name)).toEqual(['Draydun Sniper'])
  expect(map.sections).toEqual([])
  expect(await app.page.getByText('Click anywhere to add section A').isVisible()).toBe(true)
})

it('draws a map on the canvas, and undoes and redoes every step', async () => {
  const app = await startEditor()
  await app.newLevel()
  const history = [app.level()]
  const step = async (act: () => Promise<unknown>) => {
    await act()
    history.push(app.level())
  }

  for (const x of [100, 250, 400]) await step(() => app.click({ x, y: 100 }))
  await step(() => app.drag('C', { x: 400, y: 280 }))
  await step(() => app.click({ x: 100, y: 280 }))

  await app.tool('Link')
  await step(() => app.drag('A', 'B'))
  await step(() => app.drag('A', 'E'))
  await step(() => app.drag('B', 'C'))
  await step(() => app.enter('Physique difficulty', '2'))

  await app.tool('Targets')
  await app.click('A')
  await step(() => app.click('C'))
  await step(() => app.click('E'))
  await app.tool('Beam')
  await step(() => app.click('B'))
  await step(() => app.click('C'))
  await app.press('Enter')

  await app.tool('Start')
  await step(() => app.click('A'))
  await app.tool('Enemy')
  await step(() => app.click('C'))
  await step(() => app.drag(app.tokenOf('Sniper 1'), 'D'))

  await app.tool('Select')
  await app.click('A')
  await step(() => app.enter('Spaces', '5'))
  await app.click('C')
  await step(() => app.enter('Letter', 'z'))
  await step(() => app.drag({ x: 400, y: 280 - 22 }, { x: 500, y: 300 - 22 }))
  await app.click('E')
  await step(() => app.press('Delete'))
  expect(await app.notice()).toContain(
    'Deleted section E, and with it the link A–E and E from the target list of A',
  )

  const { map, start, enemies } = app.level()
  expect(map.sections).toEqual([
    { id: 'A', x: 100, y: 100, spaces: 5, targets: ['Z'], beams: [['B', 'Z']] },
    { id: 'B', x: 250, y: 100, spaces: 2 },
    { id: 'Z', x: 400, y: 100, spaces: 2 },
    { id: 'D', x: 500, y: 300, spaces: 2 },
  ])
  expect(map.links).toEqual([
    { between: ['Z', 'D'] },
    { between: ['A', 'B'] },
    { between: ['B', 'Z'], physique: 2 },
  ])
  expect(start).toEqual(['A'])
  expect(enemies).toEqual([{ name: 'Sniper 1', type: 'Draydun Sniper', section: 'D' }])

  for (const level of history.toReversed().slice(1)) {
    await app.press('Mod+Z')
    expect(app.level()).toEqual(level)
  }
  expect(await app.button('Undo').isDisabled()).toBe(true)
  for (const level of history.slice(1)) {
    await app.press('Mod+Shift+Z')
    expect(app.level()).toEqual(level)
  }
})

it('leads on to the start, and makes room there for the party unless told not to', async () => {
  const app = await startEditor()
  await app.newLevel()
  await app.click({ x: 100, y: 100 })
  await app.drag('A', { x: 250, y: 100 })
  await app.button('Next: Mark where the Heroes start').click()
  await app.click('A')
  expect([app.level().start, app.section('A').spaces]).toEqual([['A'], 4])
  await app.button('Keep its size').click()
  await app.click('B')
  expect(app.level().start).toEqual(['A', 'B'])
  expect(app.level().map.sections.map(({ spaces }) => spaces)).toEqual([2, 2])
})
