import { setField } from '@shared/format/edits'
import { prune } from '@shared/format/references'
import { blockers, findProblems, reviewLevel } from '@shared/games/escape/checks/problems'
import { newLevel } from '@shared/games/escape/model/presets'
import { CATALOGUE, wellSpelt } from '@shared/games/escape/model/references'
import { markIntended } from '@shared/level/review'
import { expect, test } from 'vitest'
import { corridor, trooper } from './corridor'

const sound = (parts = {}) =>
  corridor({
    hangarDoor: ['M', 'N'],
    items: [{ kind: 'blaster', space: 'B' }],
    droids: [{ space: 'C' }],
    enemies: [trooper('H')],
    ...parts,
  })
const codes = (level) => findProblems(level).map(({ code }) => code)
const desk = (parts) => [{ name: 'Desk', space: 'B', target: 5, ...parts }]
const door = { link: ['D', 'E'], target: 5 }
const X = { id: 'X', x: 0, y: 40 }

test('a sound level has no problems, and a new one says what to place', () => {
  expect(codes(sound())).toEqual([])
  expect(codes(sound({ blastDoors: [door] }))).toEqual([])
  expect(codes(sound({ doors: ['DE'], computers: desk({ opens: [['E', 'D']] }) }))).toEqual([])
  expect(codes(newLevel())).toEqual(['no-start', 'no-control-room', 'no-ship'])
})

const FLAWED = [
  ['no-heroes', { heroes: [] }],
  ['missing-reference', { start: 'Q' }],
  ['missing-reference', { hangarDoor: ['A', 'N'] }],
  ['missing-reference', { computers: desk({ shutsDown: ['Troper'] }) }],
  ['duplicate-name', { enemies: [trooper('H', 'Wren')] }],
  ['doubled-piece', { enemies: [trooper('H'), trooper('H', 'Twin')] }],
  ['doubled-piece', { droids: [{ space: 'C' }, { space: 'C' }] }],
  ['doubled-piece', { blastDoors: [door, door] }],
  ['doubled-piece', { blastDoors: [{ ...door, link: ['N', 'M'] }] }],
  ['enemy-on-start', { start: 'H' }],
  ['no-way-to-control-room', { hangarDoor: ['E', 'F'] }],
  ['no-way-to-control-room', { doors: ['AB'], computers: desk({ opens: [['A', 'B']] }) }],
  ['no-way-to-ship', { controlRoom: 'D', doors: ['JK'] }],
  ['no-weapon-in-time', { items: [{ kind: 'sabre', space: 'J' }] }],
  ['way-round-hangar-door', { ship: 'K' }],
  ['no-hangar-door', { hangarDoor: undefined }],
  ['no-weapon', { items: [] }],
  ['no-droid', { droids: [] }],
  ['unarmed-enemy', { enemies: [{ ...trooper('H'), weapons: [] }] }],
  ['sealed-door', { doors: ['DE'] }],
  ['idle-computer', { computers: desk() }],
  ['door-not-closed', { computers: desk({ opens: [['D', 'E']] }) }],
  ['unreachable-section', { map: { sections: [X] } }],
  ['no-way-back', { map: { sections: [X], links: [{ between: ['A', 'X'], oneWay: true }] } }],
  [
    'link-through-wall',
    {
      map: {
        walls: [
          [
            [20, -20],
            [20, 20],
          ],
        ],
      },
    },
  ],
  ['overlapping-sections', { map: { sections: [{ ...X, y: 5 }] } }],
  ['unknown-key', { enemies: [{ ...trooper('H'), bos: true }] }],
].map(([code, parts]) => {
  const level = sound(parts)
  return { code, level, problem: findProblems(level).find((it) => it.code === code) }
})

test.each(FLAWED)('$code is found (%#)', ({ problem }) => {
  expect(problem.message).not.toMatch(/section|undefined/i)
})

test.each(FLAWED.filter(({ problem }) => problem?.fix))(
  'the fix for $code mends it (%#)',
  ({ code, level, problem }) => {
    const fixed = problem.fix.changes.reduce(
      (it, { path, value }) => setField(it, path, value),
      level,
    )
    expect(codes(fixed)).not.toContain(code)
  },
)

test('a computer that shuts an enemy down does instead of a weapon', () => {
  const items = [{ kind: 'sabre', space: 'J' }]
  expect(codes(sound({ items, computers: desk({ shutsDown: ['Trooper'] }) }))).toEqual([])
})

test('a warning can be marked as intended', () => {
  const level = sound({ droids: [] })
  const review = reviewLevel(markIntended(level, findProblems(level)[0]))
  expect(review).toMatchObject({ problems: [], intended: [{ code: 'no-droid' }] })
})

test('only a muddle or a wrong party blocks play', () => {
  expect(blockers(sound({ doors: ['DE'] }))).toEqual([])
  expect(blockers(sound({ ship: undefined }))).toMatchObject([{ code: 'no-ship' }])
  expect(blockers(sound(), [])).toMatchObject([{ code: 'no-heroes' }])
  expect(blockers(sound(), ['Zed'])[0].message).toBe('The level has no Hero called “Zed”.')
})

test('deleting any space leaves no broken reference', () => {
  const computers = desk({ opens: [['F', 'G']], shutsDown: ['Trooper'] })
  const level = sound({ blastDoors: [door], doors: ['FG'], computers })
  for (const index of level.map.sections.keys()) {
    const after = prune(CATALOGUE, level, setField(level, ['map', 'sections', index], undefined))
    expect(codes(after.level)).not.toContain('missing-reference')
  }
})

test('letter case is forgiven in references', () => {
  const typed = sound({
    start: 'a',
    hangarDoor: ['m', 'n'],
    computers: desk({ shutsDown: ['trooper'] }),
  })
  expect(wellSpelt(typed)).toEqual(sound({ computers: desk({ shutsDown: ['Trooper'] }) }))
})

test('an enemy who guards the ship bars the way, unless there is a weapon or no such house rule', () => {
  const isBarred = (parts) =>
    codes(
      corridor({ controlRoom: 'B', ship: 'F', enemies: [trooper('H')], ...parts }, 10),
    ).includes('no-weapon-in-time')
  expect(isBarred({})).toBe(true)
  expect(isBarred({ houseRules: undefined })).toBe(false)
  expect(isBarred({ items: [{ kind: 'blaster', space: 'A' }] })).toBe(false)
  expect(isBarred({ computers: desk({ shutsDown: ['Trooper'] }) })).toBe(false)
})
