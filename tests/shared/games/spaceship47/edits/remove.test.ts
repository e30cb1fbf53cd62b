import { removeEntry, removeItems } from '@shared/games/spaceship47/edits/names'
import { expect, test } from 'vitest'
import { dangling, sectionItems } from '../../../../support/editing'
import { levelOf } from '../../../../support/level'

const before = levelOf({
  sections: { A: { targets: ['C'] } },
  enemies: { Guard: { section: 'C' } },
  objectives: [{ kind: 'defeat', enemies: ['Guard'] }],
})

test('a section takes along what cannot stand without it, and says what', () => {
  const { level, went } = removeItems(before, sectionItems('C'))
  expect(dangling(level)).toEqual([])
  expect(level.objectives).toEqual([])
  expect(went).toEqual(expect.arrayContaining(['Guard', 'the link B–C', 'the target list of A']))
  // A notice has room for only the first few.
  expect(went.indexOf('Guard')).toBeLessThan(went.indexOf('the link B–C'))
})

test('a type takes its enemies, and a weapon leaves those who carry it', () => {
  expect(removeEntry(before, ['enemyTypes', 0]).level.enemies).toEqual([])
  expect(removeEntry(before, ['weapons', 0]).level.heroes[0].weapons).toEqual([
    'Blade',
    'Lance',
    'Bomb',
  ])
})

test('deleting nothing gives the very same level', () => {
  expect(removeItems(before, sectionItems('Z')).level).toBe(before)
})
