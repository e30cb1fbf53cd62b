import { findProblems } from '@shared/games/smuggler/checks/problems'
import { applyFix } from '@shared/games/smuggler/edits/names'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { TABLE_IDS } from '@shared/games/smuggler/model/tables'
import { describe, expect, it } from 'vitest'

function changed(change) {
  const level = newLevel()
  change(level)
  return level
}
const codes = (level) => findProblems(level).map(({ code }) => code)
const cut = (level, id) =>
  (level.map.links = level.map.links.filter((it) => !it.between.includes(id)))
const delivery = (from, to) => [{ name: 'Seed', kind: 'cargo', from, to }]

it('finds nothing wrong with a new scenario', () => {
  expect(findProblems(newLevel())).toEqual([])
})

describe('a problem that its fix mends', () => {
  it.each([
    ['table-gap', 'no row for 8', (it) => (it.tables.cargo.rows[1].to = 7)],
    ['table-overlap', 'overlap on 9', (it) => (it.tables.cargo.rows[1].to = 9)],
    ['table-overlap', 'overlap on 6', (it) => (it.tables.cargo.rows[1].from = 6)],
    ['missing-reference', '“Z”', (it) => (it.crew[0].home = 'Z')],
    ['impossible-goal', 'Flint Drift, which is a hazard', (it) => (it.goal.endAt = 'F')],
    ['impossible-goal', 'where it is collected', (it) => (it.goal.deliveries = delivery('A', 'A'))],
    [
      'impossible-goal',
      'no black holes',
      (it) => {
        it.goal.run = { daring: 'safe' }
        delete it.map.sections[6].hazard
      },
    ],
    [
      'impossible-goal',
      'offers no loads',
      (it) => {
        it.goal.smuggled = 1
        it.tables.contraband.rows = [{ name: 'Nothing' }]
      },
    ],
    ['no-reward', 'after day 20', (it) => (it.days = 25)],
    ['doubled-reward', 'by day 10', (it) => (it.rewards[1].byDay = 10)],
  ])('%s: %s', (code, words, change) => {
    const level = changed(change)
    const problems = findProblems(level)
    expect(problems).toMatchObject([{ code, message: expect.stringContaining(words) }])
    expect(findProblems(applyFix(level, problems[0].fix))).toEqual([])
  })
})

it.each([
  [['no-goal'], (it) => (it.goal = {})],
  [['unreachable-section'], (it) => cut(it, 'H')],
  [['same-system-name'], (it) => (it.map.sections[1].name = 'aurelane')],
  [['never-hired'], (it) => delete it.crew[1].home],
  [['no-hit'], (it) => (it.tables.trooperTarget.rows = [{ name: 'Miss' }])],
  [
    ['table-gap', 'backwards-row'],
    (it) => Object.assign(it.tables.cargo.rows[1], { from: 8, to: 7 }),
  ],
  [['unknown-key'], (it) => (it.tables.cargo.rows[0].colour = 'red')],
  [
    ['impossible-goal', 'unreachable-section'],
    (it) => {
      cut(it, 'H')
      it.goal.deliveries = delivery('A', 'H')
    },
  ],
])('reports %j', (expected, change) => {
  expect(codes(changed(change))).toEqual(expected)
})

it('looks for overlaps in every table', () => {
  const level = changed((it) => TABLE_IDS.forEach((id) => it.tables[id].rows.push({ name: 'Any' })))
  expect(findProblems(level).map(({ code, path }) => [code, path[1]])).toEqual(
    TABLE_IDS.map((id) => ['table-overlap', id]),
  )
})
