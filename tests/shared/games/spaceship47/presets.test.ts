import { blockers } from '@shared/games/spaceship47/checks/problems'
import {
  ENEMY_TYPES,
  newLevel,
  PROFESSIONS,
  TACTICS,
  WEAPONS,
} from '@shared/games/spaceship47/model/presets'
import { expect, test } from 'vitest'
import { dangling, reopened } from '../../../support/editing'
import { generatedLevel } from '../../../support/generated/generated-level'

test('a new level saves and reopens equal, with nothing dangling', () => {
  expect(reopened(newLevel())).toEqual(newLevel())
  expect(dangling(newLevel())).toEqual([])
})

test('a level with every preset can be saved and played', () => {
  const level = {
    ...generatedLevel(18),
    start: ['A', 'B', 'C'],
    weapons: WEAPONS,
    heroes: PROFESSIONS.map((it) => ({ name: it.profession, ...it })),
    enemyTypes: [
      ...ENEMY_TYPES,
      ...Object.entries(TACTICS).map(([name, tactics]) => ({ ...ENEMY_TYPES[0], name, tactics })),
    ],
  }
  expect(reopened(level)).toEqual(level)
  expect(blockers(level)).toEqual([])
})

test.each([1, 18, 200, 2000])(
  'a generated level of %i sections can be saved and played',
  (count) => {
    const level = generatedLevel(count)
    expect(reopened(level).map.sections).toHaveLength(count)
    expect(blockers(level)).toEqual([])
  },
)
