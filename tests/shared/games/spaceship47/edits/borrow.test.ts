import { borrow } from '@shared/games/spaceship47/edits/add'
import { expect, test } from 'vitest'
import { names } from '../../../../support/editing'
import { levelOf, SHOT } from '../../../../support/level'

const level = levelOf()
const source = levelOf({
  weapons: { Blade: { damage: 9 } },
  tasks: { Hack: {} },
  enemies: {
    Guard: {
      section: 'A',
      attacks: [SHOT],
      tactics: [
        { when: { done: 'Hack' }, move: 'flee' },
        { move: { goTo: 'B' }, attack: 'Shot' },
      ],
    },
  },
})

test('a Hero brings only the weapons that differ, under free names', () => {
  const { level: after, notes } = borrow(level, source, [{ list: 'heroes', name: 'Ines' }])
  expect(after.heroes[1]).toMatchObject({
    name: 'Ines 2',
    weapons: ['Rifle', 'Blade 2', 'Lance', 'Bomb'],
  })
  expect(names(after.weapons.slice(4))).toEqual(['Blade 2'])
  expect(notes).toEqual([])
})

test('tactics lose what names the other level, even a letter that this one has too', () => {
  const { level: after, notes } = borrow(level, source, [
    { list: 'enemyTypes', name: 'Guard type' },
  ])
  expect(after.enemyTypes[0].tactics).toEqual([{ attack: 'Shot' }])
  expect(notes[0]).toContain('tactic 1 of Guard type and the move in tactic 2 of Guard type')
})

test('what the level has already changes nothing, and says so', () => {
  const { level: after, notes } = borrow(level, source, [{ list: 'weapons', name: 'Rifle' }])
  expect(after).toBe(level)
  expect(notes).toEqual(['This level has all of that already.'])
})

test('what the other level lacks is refused', () => {
  expect(() => borrow(level, source, [{ list: 'heroes', name: 'Zed' }])).toThrow('has no “Zed”')
})
