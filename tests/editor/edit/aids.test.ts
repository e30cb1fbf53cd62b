import { useOverlays } from '@renderer/games/spaceship47/edit/overlays/overlays'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startEditor } from '../../driver/test-editor'
import { sampleLevel } from '../../support/files'
import { bytesOf, levelOf } from '../../support/level'

const notes = () =>
  Object.fromEntries([...useOverlays().notes].map(([id, list]) => [id, list.map(([text]) => text)]))

it('shows the rules for the section under the pointer, and each Hero’s chance on a link', async () => {
  const app = await startEditor()
  await app.openLevel(sampleLevel('cargo-bay'))
  const bar = app.page.getByRole('group', { name: 'Overlays' })
  await app.button('Moves', bar).click()
  await app.button('Targeted from', bar).click()
  await app.hover('R')
  expect(notes()).toEqual({
    E: ['Move', 'Targets R'],
    D: ['Scout move', 'Targets R'],
    I: ['Scout move', 'Targets R'],
    O: ['Scout move', 'Targets R'],
    P: ['Scout move', 'Targets R'],
  })
  await app.press('Shift+Digit1', 'Shift+Digit3', 'Shift+Digit4')
  await app.hover('B')
  expect(notes()).toMatchObject({ C: ['Beam C', 'Beam C+D'], D: ['Beam C+D'] })

  await app.hover({ x: 305, y: 180 })
  const words = () => useOverlays().shapes.flatMap(({ text }) => text ?? [])
  expect(words()).toEqual(['Ines 50%', 'Bongo 100%', 'Tovak 60%', 'Unit 9 100%'])
  await app.press('Shift+Digit6')
  expect(words().filter((text) => /^\d enem/.test(text)).length).toBeGreaterThan(5)
})

it('suggests targets from walls, to accept singly or together as one step', async () => {
  const app = await startEditor()
  const square = {
    A: { x: 0, y: 0, targets: ['C'] },
    B: { x: 150, y: 0 },
    C: { x: 150, y: 150 },
    D: { x: 0, y: 150 },
  }
  await app.openLevel(levelOf({ map: 'A-B-C D', sections: square }))
  const targets = () => app.level().map.sections.map(({ targets = [] }) => targets.join(''))
  await app.press('w')
  await app.click({ x: 75, y: 40 }, { x: 55, y: 55 }, { x: 45, y: 65 })
  await app.press('Enter')
  expect(app.level().map.walls).toEqual([
    [
      [75, 40],
      [55, 55],
      [45, 65],
    ],
  ])

  await app.button('Suggest targets from the walls').click()
  await app.button('Accept: A cannot see C').click()
  expect(targets()).toEqual(['', '', '', ''])
  await app.button(/^Accept all/).click()
  expect(targets()).toEqual(['D', 'D', 'D', 'ABC'])
  await app.press('Mod+Z')
  expect(targets()).toEqual(['', '', '', ''])

  await app.tool('Targets')
  await app.click('A', 'D')
  await app.button('Add the way back').click()
  expect(targets()).toEqual(['D', '', '', 'A'])
})

it('lists problems as they arise, selects its cause, mends it, and remembers what is intended', async () => {
  const app = await startEditor()
  await app.openExample()
  const [count, list] = [
    app.page.locator('[data-problems]'),
    app.page.getByRole('region', { name: 'Problems' }),
  ]
  await app.click('K')
  await app.enter('Extra targets', 'A M')
  await expect.poll(() => count.innerText()).toContain('2 warnings')
  await app.click('Q')
  await count.click()
  await list.getByRole('listitem').first().getByRole('button').first().click()
  expect(app.selection()).toEqual(['K'])

  await app.button('Add the way back', list).first().click()
  await expect.poll(() => count.innerText()).toContain('1 warning')
  await app.button('It is intended').click()
  await expect.poll(() => count.innerText()).toContain('No problems')
  expect(app.section('A').targets).toEqual(['K'])
  expect(app.level().intended).toHaveLength(1)
})

it('adds parts from another level', async () => {
  const app = await startEditor()
  const path = join(app.folder, 'other.s47.json')
  writeFileSync(path, bytesOf(levelOf({ heroes: { Mara: { weapons: ['Lance'] } } })))
  await app.openExample()
  await app.tab('Heroes')
  await app.openFile(path, () => app.button('Add from another level…').click())
  await app.field('Mara').check()
  await app.button('Add').click()
  const { heroes, weapons } = app.level()
  expect([heroes.at(-1).name, weapons.at(-1).name]).toEqual(['Mara', 'Lance'])
})
