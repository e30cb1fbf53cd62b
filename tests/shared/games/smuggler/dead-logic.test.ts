import { findProblems } from '@shared/games/smuggler/checks/problems'
import { applyFix } from '@shared/games/smuggler/edits/names'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { markIntended } from '@shared/level/review'
import { expect, test } from 'vitest'

const BASE = newLevel()
const scenario = (parts) => ({ ...BASE, ...parts })
const codes = (level) => findProblems(level).map(({ code }) => code)
const withRow = (row) => {
  const rows = [{ from: 2, to: 16, name: 'Quiet' }, row]
  return { tables: { ...BASE.tables, unpaidFine: { rows } } }
}

const FLAWED = [
  ['won-at-start', { number: 2 }],
  ['won-at-start', { start: {} }],
  ['won-at-start', { goal: { credits: BASE.sheet.credits, wanted: 0, endAt: 'A' }, start: {} }],
  ['objective-already-met', { number: 2, start: {}, goal: { repaired: true, smuggled: 1 } }],
  ['objective-already-met', { goal: { credits: 1, smuggled: 1 } }],
  ['damage-ignored', { number: 2, goal: { smuggled: 1 } }],
  ['row-never-rolled', withRow({ from: 17, name: 'Jail' })],
  ['look-alike-names', { crew: [...BASE.crew, { name: 'captain', wage: 0, partner: true }] }],
  [
    'look-alike-names',
    {
      components: [
        ...BASE.components,
        { ...BASE.components[0], name: BASE.components[0].name.toUpperCase() },
      ],
    },
  ],
]

test.each(FLAWED)('%s is given, and can be marked: case %#', (code, parts) => {
  const level = scenario(parts)
  const problems = findProblems(level)
  expect(problems).toMatchObject([{ severity: 'warning', code }])
  expect(codes(markIntended(level, problems[0]))).toEqual([])
})

test('each of their fixes leaves no problem', () => {
  const fixed = FLAWED.map(([, parts]) => scenario(parts)).flatMap((before) =>
    findProblems(before).flatMap(({ fix }) => (fix ? applyFix(before, fix) : [])),
  )
  expect(fixed).not.toEqual([])
  expect(fixed.flatMap(codes)).toEqual([])
})

test('coming back unwanted is a real part of a goal', () => {
  expect(codes(scenario({ goal: { smuggled: 1, wanted: 0, endAt: 'A' } }))).toEqual([])
})

test('an impossible part is not offered for removal if no real goal would be left', () => {
  const [problem] = findProblems(scenario({ goal: { endAt: 'F', wanted: 0 } }))
  expect([problem.code, problem.fix]).toEqual(['impossible-goal', undefined])
})
