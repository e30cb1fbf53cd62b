import { reorder } from '@shared/format/edits'
import { findProblems, reviewLevel } from '@shared/games/spaceship47/checks/problems'
import { removeEntry, rename } from '@shared/games/spaceship47/edits/names'
import { markIntended, unmarkIntended } from '@shared/level/review'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { bytesOf } from '../../../../support/level'
import { soundLevel } from '../../../../support/problems'
import { readLevel, writeLevel } from '../../../../support/rulesets'

const warningsIn = (level) => findProblems(level).filter(({ severity }) => severity === 'warning')
const allMarked = (level) => findProblems(level).reduce(markIntended, level)
const TACTICS = {
  enemies: { Foe: { section: 'C', tactics: [{}, { move: 'flee' }, { move: { goTo: 'A' } }] } },
}

test('marks survive renaming and saving, and can be taken off again', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const keys = warningsIn(level).map(({ key }) => key)
      expect(new Set(keys).size).toBe(keys.length)
      let marked = allMarked(level)
      expect(reviewLevel(marked).intended).toEqual(warningsIn(level))
      expect(warningsIn(level).reduce(unmarkIntended, marked)).toEqual(level)

      // Letters of another width would change the cards, and so what overlaps.
      marked = rename(marked, ['map', 'sections', 0], 'X9')
      for (const list of ['heroes', 'enemies', 'enemyTypes'])
        marked = rename(marked, [list, 0], `New ${list}`)
      const reopened = readLevel(bytesOf(writeLevel(marked)), 'test.s47.json').level
      const isLayout = ({ code }) => ['overlapping-sections', 'link-through-section'].includes(code)
      expect(warningsIn(reopened).filter((it) => !isLayout(it))).toEqual([])
    }),
    { seed: 47, numRuns: 40 },
  )
})

test.each([{ sections: { B: { x: 20 } } }, { map: 'A-B-C-A' }])(
  'a mark on the layout %j survives relettering',
  (sketch) => {
    const level = rename(allMarked(soundLevel(sketch)), ['map', 'sections', 0], 'Z')
    expect(reviewLevel(level)).toMatchObject({ problems: [], intended: [{ severity: 'warning' }] })
  },
)

test.each([
  [{ sections: { A: { targets: ['C'] } } }, ['map', 'sections', 2]],
  [{ map: 'A-B-C-A' }, ['map', 'links', 2]],
  [TACTICS, ['enemyTypes', 0]],
])('a mark goes with its subject: %j', (sketch, path) => {
  const marked = allMarked(soundLevel(sketch))
  expect(marked).toHaveProperty('intended')
  expect(removeEntry(marked, path).level).not.toHaveProperty('intended')
})

test('a mark follows its tactic up the list, and goes when the tactic does', () => {
  const list = ['enemyTypes', 0, 'tactics']
  const level = soundLevel(TACTICS)
  const moved = reorder(markIntended(level, findProblems(level)[1]), list, 2, 1)
  expect(reviewLevel(moved).intended.map(({ path }) => path)).toEqual([[...list, 1]])
  expect(removeEntry(moved, [...list, 1]).level).not.toHaveProperty('intended')
})

test('an error cannot be marked, and a warning is marked only once', () => {
  const level = soundLevel({ objectives: [], playtesters: [] })
  const [error, warning] = findProblems(level)
  expect(markIntended(level, error)).toBe(level)
  const marked = markIntended(level, warning)
  expect(markIntended(marked, warning).intended).toEqual([
    { code: 'unknown-key', field: 'playtesters' },
  ])
})

test('a mark about something missing is harmless', () => {
  const intended = [{ code: 'unreachable-section', section: 'Z' }]
  expect(findProblems(soundLevel({ intended }))).toEqual([])
})
