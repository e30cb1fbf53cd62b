import { EditError } from '@shared/format/edits'
import { copyItems, pasteItems } from '@shared/games/spaceship47/edits/clipboard'
import { describe, expect, test } from 'vitest'
import { dangling, names, sectionItems, withMap } from '../../../../support/editing'
import { levelOf } from '../../../../support/level'
import { fromClipboard, writeLevel } from '../../../../support/rulesets'

const BELOW = { offset: { x: 0, y: 200 } }
const pasted = (into, from, items, place = BELOW) =>
  fromClipboard(pasteItems)(into, copyItems(from, items), place)

const source = levelOf({
  sections: { B: { targets: ['A', 'C'], beams: [['C']] } },
  links: { 'B-C': { physique: 2, via: [[180, 50]] } },
  allies: { Pilot: { section: 'B', weapons: ['Rifle'] } },
  enemies: {
    Guard: { section: 'B', tactics: [{ move: { patrol: ['B', 'C'] } }] },
    Runner: { section: 'C', tactics: [{ move: { goTo: 'A' } }] },
  },
  tasks: { Hack: { section: 'C', when: { defeated: 'Guard' } } },
})

test('copies get free letters and names, and point at each other, not at the originals', () => {
  const { level, items, notes } = pasted(source, source, sectionItems('B C'))
  expect(items).toEqual(sectionItems('D E'))
  expect(level.map.sections[3]).toEqual({
    id: 'D',
    x: 120,
    y: 200,
    spaces: 4,
    targets: ['E'],
    beams: [['E']],
  })
  expect(level.map.links.slice(2)).toEqual([
    { between: ['D', 'E'], physique: 2, via: [[180, 250]] },
  ])
  expect(level.allies[1]).toMatchObject({ name: 'Pilot 2', section: 'D', weapons: ['Rifle'] })
  expect(level.tasks[1]).toMatchObject({
    name: 'Hack 2',
    section: 'E',
    when: { defeated: 'Guard 2' },
  })
  expect(level.enemies.slice(2)).toEqual([
    { name: 'Guard 2', type: 'Guard type 2', section: 'D' },
    { name: 'Runner 2', type: 'Runner type', section: 'E' },
  ])
  expect(level.enemyTypes.slice(2)).toMatchObject([{ tactics: [{ move: { patrol: ['D', 'E'] } }] }])
  expect(level.weapons).toEqual(source.weapons)
  expect(notes).toEqual([expect.stringContaining('A from the target list of B')])
})

test('between levels, types and weapons come along, once', () => {
  const other = levelOf({ map: 'A', weapons: { Rifle: { damage: 9 } } })
  const { level, notes } = pasted(other, source, sectionItems('B C'))
  expect(level.allies[0].weapons).toEqual(['Rifle 2'])
  expect(level.enemyTypes[1]).toMatchObject({ name: 'Runner type', tactics: [{}] })
  expect(level.enemyTypes[1].tactics[0].move).toBeUndefined()
  expect(notes[0]).toContain('the move in tactic 1 of Runner type')
  expect(dangling(level)).toEqual([])

  const again = pasted(level, source, sectionItems('B C')).level
  expect(again.weapons).toEqual(level.weapons)
  expect(names(again.enemyTypes)).toEqual(['Guard type', 'Runner type', 'Guard type 2'])
})

test('walls and labels are pasted about a centre, and selected', () => {
  const before = withMap(source, {
    walls: [
      [
        [0, 0],
        [100, 0],
      ],
    ],
    labels: [{ text: 'Hold', x: 50, y: 40 }],
  })
  const both = (id: number) => [
    { kind: 'wall', id },
    { kind: 'label', id },
  ]
  const { level, items } = pasted(before, before, both(0), { centre: { x: 500, y: 500 } })
  expect(level.map.walls[1]).toEqual([
    [450, 480],
    [550, 480],
  ])
  expect(level.map.labels[1]).toEqual({ text: 'Hold', x: 500, y: 520 })
  expect(items).toEqual(both(1))
})

describe('an enemy alone', () => {
  const guard = [{ kind: 'creature', id: 'Guard' }]

  test('goes into the section pointed at, else beside the original', () => {
    const { level, items } = pasted(source, source, guard, { centre: { x: 245, y: 5 } })
    expect(level.enemies[2]).toEqual({ name: 'Guard 2', type: 'Guard type', section: 'C' })
    expect(items).toEqual([{ kind: 'creature', id: 'Guard 2' }])
    expect(pasted(source, source, guard).level.enemies[2].section).toBe('B')
    expect(
      pasted(source, source, guard, { centre: { x: 900, y: 0 } }).level.enemies[2].section,
    ).toBe('B')
  })

  test('takes the nearest free space, and is refused if there is none', () => {
    const full = (map) =>
      levelOf({ map, sections: { B: { spaces: 1 } }, enemies: { Foe: { section: 'B' } } })
    expect(pasted(full('B C D'), source, guard).level.enemies[1].section).toBe('C')
    expect(() => pasted(full('B'), source, guard)).toThrow('There is no free space for Guard.')
  })
})

test('a link or a Hero alone is nothing to copy', () => {
  expect(
    copyItems(source, [
      { kind: 'link', id: 'A–B' },
      { kind: 'creature', id: 'Ines' },
    ]),
  ).toBeUndefined()
})

test.each([
  ['no text', ''],
  ['prose', 'Dear Paul'],
  ['other JSON', 'null'],
  ['a whole level', writeLevel(source)],
  ['a damaged copy', copyItems(source, sectionItems('A')).replace('"spaces":4', '"spaces":0')],
])('%s is refused', (_, text) => {
  expect(() => fromClipboard(pasteItems)(source, text, BELOW)).toThrow(EditError)
})
