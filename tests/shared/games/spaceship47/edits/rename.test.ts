import { reletterInReadingOrder, rename } from '@shared/games/spaceship47/edits/names'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { dangling, levelAt, NAMED_LISTS } from '../../../../support/editing'
import { levelOf } from '../../../../support/level'

test('rename anything: every use follows, and renaming back restores the level', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const entries = (list = [], ...path) =>
        list.map((it, index) => [[...path, index], it.id ?? it.name])
      for (const [path, old] of [
        ...entries(level.map.sections, 'map', 'sections'),
        ...NAMED_LISTS.flatMap((list) => entries(level[list], list)),
        ...entries(level.enemyTypes[0].attacks, 'enemyTypes', 0, 'attacks'),
      ]) {
        const renamed = rename(level, path, 'NEW')
        expect(dangling(renamed)).toEqual([])
        expect(rename(renamed, path, old)).toEqual(level)
      }
    }),
    { seed: 47, numRuns: 20 },
  )
})

test('a name must be allowed and free', () => {
  const level = levelOf({ enemies: { Guard: { section: 'A' } } })
  expect(rename(level, ['map', 'sections', 0], ' a ')).toBe(level)
  expect(() => rename(level, ['map', 'sections', 0], 'b')).toThrow('“B” is already taken.')
  expect(() => rename(level, ['map', 'sections', 0], 'A-1')).toThrow('1 to 4 letters')
  expect(() => rename(level, ['enemies', 0], 'ines')).toThrow('already taken')
  expect(() => rename(level, ['enemies', 0], ' ')).toThrow('It needs a name.')
})

test('renaming one of two with the same name leaves the uses with the other', () => {
  const level = levelOf()
  level.weapons.push({ ...level.weapons[0] })
  expect(rename(level, ['weapons', 4], 'Carbine').heroes).toEqual(level.heroes)
})

describe('relettering', () => {
  test('reads uneven rows from the left, and every use follows', () => {
    const level = reletterInReadingOrder(
      levelAt(
        { A: [100, 120], B: [100, -10], C: [0, 15], D: [0, 130] },
        {
          map: 'A-B C D',
          sections: { D: { targets: ['A', 'C'] } },
          enemies: { Guard: { section: 'C' } },
          events: [{ then: [{ link: ['A', 'B'], state: 'closed' }] }],
        },
      ),
    )
    expect(level.map.sections.map(({ id, x, y }) => `${id} ${x} ${y}`)).toEqual([
      'A 0 15',
      'B 100 -10',
      'C 0 130',
      'D 100 120',
    ])
    expect(level.map.sections[2].targets).toEqual(['A', 'D'])
    expect(level.map.links).toEqual([{ between: ['D', 'B'] }])
    expect(level.events[0].then).toEqual([{ link: ['D', 'B'], state: 'closed' }])
    expect([level.start, level.enemies[0].section]).toEqual([['D'], 'A'])
    expect(reletterInReadingOrder(level)).toBe(level)
  })

  test('does not give a letter that a broken reference names', () => {
    const level = reletterInReadingOrder(levelOf({ map: 'X Y', start: ['A'] }))
    expect(level.map.sections.map(({ id }) => id)).toEqual(['B', 'C'])
  })
})
