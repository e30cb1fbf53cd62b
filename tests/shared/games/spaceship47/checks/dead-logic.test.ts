import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { applyFix, removeEntry, rename } from '@shared/games/spaceship47/edits/names'
import { markIntended } from '@shared/level/review'
import { describe, expect, test } from 'vitest'
import { bytesOf, levelOf } from '../../../../support/level'
import { readLevel, writeLevel } from '../../../../support/rulesets'

const EXIT = { kind: 'reach', sections: ['C'] }
const level = (sketch) => levelOf({ objectives: [EXIT], ...sketch })
const codes = (it) => findProblems(it).map(({ code }) => code)
const messages = (sketch) => findProblems(level(sketch)).map(({ message }) => message)

const SAY = [{ say: 'Hello' }]
const at = (atLeast) => ({ tracker: { name: 'Alarm', atLeast } })
const raise = (add, when, repeat?) => ({ when, then: [{ tracker: 'Alarm', add }], repeat })
const alarm = (fields) => ({ trackers: { Alarm: fields } })
const CLOCK = { trackers: { Air: { limit: 12, perRound: 1 } } }
const BY_TASK = {
  ...alarm({ limit: 5, perFailedTask: 2 }),
  tasks: { Hack: {} },
  objectives: [{ kind: 'task', task: 'Hack' }],
}
const DOOR = {
  map: 'A-B-C B-D',
  sections: { D: { y: 200 } },
  links: { 'B-D': { state: 'closed' } },
}
const OPEN = { link: ['B', 'D'], state: 'open' }
const RESERVE = { enemies: { Foe: { section: 'B', reserve: true } } }

describe('an event', () => {
  const fires = (when, { events = [], ...sketch }, repeat?) => {
    const found = findProblems(
      level({ ...sketch, events: [...events, { when, then: SAY, repeat }] }),
    )
    return !found.some(
      ({ code, path }) => code === 'event-never-fires' && path[1] === events.length,
    )
  }

  test.each([
    ['a round limit', (round) => ({ round }), CLOCK, 12],
    ['surviving', (round) => ({ round }), { objectives: [{ kind: 'survive', rounds: 6 }] }, 6],
    [
      'an event that loses',
      (round) => ({ round }),
      { events: [{ when: { round: 8 }, then: [{ lose: '' }], repeat: true }] },
      8,
    ],
    [
      'a limit that is put off',
      (round) => ({ round }),
      { ...alarm({ limit: 5, perRound: 1 }), events: [raise(-2, { heroIn: ['B'] })] },
      7,
    ],
    [
      'a limit that would be put off too late',
      (round) => ({ round }),
      { ...alarm({ limit: 5, perRound: 1 }), events: [raise(-2, { round: 6 })] },
      5,
    ],
    [
      'a limit that an event raises each round',
      (round) => ({ round }),
      { ...alarm({ limit: 6 }), events: [raise(2, { round: 3 }, true)] },
      5,
    ],
    ['a tracker’s limit', at, alarm({ limit: 5, perRound: 1 }), 5],
    ['a leap past the limit', at, BY_TASK, 6],
    ['a leap by an earlier event', at, { ...BY_TASK, events: [raise(3, { round: 2 })] }, 9],
    ['another tracker', at, { trackers: { ...CLOCK.trackers, Alarm: { perRound: 2 } } }, 24],
    ['the events that raise it', at, { ...alarm({}), events: [raise(2, { round: 2 })] }, 2],
    [
      'the events that can raise it',
      at,
      { ...alarm({}), events: [raise(2, { round: 2 }), raise(1, at(2)), raise(9, at(4))] },
      3,
    ],
    ['a last round', (round) => ({ round, not: { round: 4 } }), {}, 3],
    ['its opposite', (most) => ({ all: [at(most), { not: at(4) }] }), BY_TASK, 3],
    ['nested choices', (round) => ({ any: [{ all: [{ round }] }, { round: 20 }] }), CLOCK, 12],
  ])('is held back by %s', (_, when, sketch, most) => {
    expect([fires(when(most), sketch), fires(when(most + 1), sketch)]).toEqual([true, false])
  })

  test('is dead if it must come before the Heroes can be there', () => {
    const by = (round) => fires({ heroIn: ['C'], not: { round } }, {})
    expect([by(2), by(3)]).toEqual([false, true])
  })

  test.each([
    [
      BY_TASK,
      at(9),
      'it is never true that Alarm is 9 or more. The game is lost when Alarm reaches 5',
    ],
    [
      CLOCK,
      { round: 20 },
      'that takes until round 20, and “Air” ends the game by the end of round 12',
    ],
    [alarm({}), at(1), 'it is never true that Alarm is 1 or more. Nothing raises Alarm'],
  ])('says why it is dead: case %#', (sketch, when, reason) => {
    expect(messages({ ...sketch, events: [{ when, then: SAY }] })).toContain(
      `The event “Event 1” can never fire: ${reason}.`,
    )
  })

  test.each([
    [[]],
    [[{ say: ' ' }]],
    [[{ tracker: 'Air', add: 0 }]],
    [[...SAY, { link: ['A', 'B'], state: 'open' }]],
  ])('with the effects %j changes nothing', (then) => {
    const before = level({ ...CLOCK, events: [{ when: { round: 2 }, then }] })
    expect(codes(before)).toEqual(['no-effect'])
    expect(codes(applyFix(before, findProblems(before)[0].fix))).toEqual([])
  })
})

test('all that waits for a dead event is dead too', () => {
  const sketch = {
    ...DOOR,
    trackers: { ...CLOCK.trackers, Alarm: {} },
    enemies: { Foe: { section: 'B', reserve: true, tactics: [{ when: at(1), move: 'flee' }] } },
    tasks: { Hack: { when: at(1) } },
    events: [raise(1, { round: 20 }), { when: { done: 'Hack' }, then: [OPEN, { spawn: 'Foe' }] }],
  }
  expect(codes(level(sketch)).filter((it) => it !== 'unreachable-section')).toEqual([
    'event-never-fires',
    'event-never-fires',
    'sealed-door',
    'reserve-never-called',
    'task-never-possible',
    'idle-tracker',
    'tactic-never-applies',
  ])
  const events = sketch.events.with(0, raise(1, { round: 2 }))
  expect(codes(level({ ...sketch, events }))).toEqual([])
})

const FLAWED = [
  ['reserve-never-called', RESERVE],
  ['reserve-never-called', { allies: { Doc: { section: 'B', reserve: true } } }],
  ['enemy-never-appears', { enemies: { Foe: { section: 'B', minHeroes: 2 } } }],
  ['sealed-door', { ...DOOR, map: 'A-B-C B-D-C' }],
  ['idle-task', { tasks: { Hack: {} } }],
  ['task-never-possible', { ...CLOCK, tasks: { Hack: { when: { round: 13 } } } }],
  ['idle-tracker', alarm({ limit: 5 })],
  ['idle-tracker', { ...alarm({ limit: 5 }), events: [raise(4, { round: 2 })] }],
  ['event-never-fires', { ...CLOCK, events: [{ when: { round: 13 }, then: SAY }] }],
  ['event-fires-at-once', { ...DOOR, events: [{ then: [OPEN] }] }],
  ['event-fires-at-once', { ...RESERVE, events: [{ then: [{ spawn: 'Foe' }] }] }],
  ['event-fires-at-once', { events: [{ when: { heroIn: ['A'] }, then: [{ lose: '' }] }] }],
  ['objective-already-met', { objectives: [EXIT, { kind: 'defeat' }] }],
  ['objective-already-met', { objectives: [EXIT, { kind: 'survive', rounds: 0 }] }],
  ['objective-already-met', { objectives: [EXIT, { kind: 'reach', sections: ['A', 'B', 'C'] }] }],
  ['won-at-start', { objectives: [{ kind: 'defeat' }] }],
  ['won-at-start', { objectives: [{ kind: 'reach', sections: ['A'] }] }],
  [
    'won-at-start',
    {
      heroes: { Ines: {}, Bongo: {} },
      enemies: { Foe: { section: 'B', minHeroes: 2 } },
      objectives: [{ kind: 'defeat' }],
    },
  ],
  ['look-alike-names', { map: 'A-B-C-a', sections: { C: { targets: [] } } }],
  ['look-alike-names', { heroes: { Ines: {} }, enemies: { INES: { section: 'B' } } }],
  ['look-alike-names', { trackers: { Air: { perRound: 1 }, 'air ': { perRound: 1 } } }],
  ['look-alike-names', { events: ['Go', 'go'].map((name) => ({ name, then: SAY })) }],
]

test.each(FLAWED)('%s is given, and can be marked: case %#', (code, sketch) => {
  const before = level(sketch)
  const problems = findProblems(before)
  expect(problems).toMatchObject([{ severity: 'warning', code }])
  const text = writeLevel(markIntended(before, problems[0]))
  expect(JSON.parse(text).format).toBe(1)
  expect(codes(readLevel(bytesOf(text), 'a.s47.json').level)).toEqual([])
})

test('each of their fixes leaves no problem', () => {
  const fixed = FLAWED.map(([, parts]) => level(parts)).flatMap((before) =>
    findProblems(before).flatMap(({ fix }) => (fix ? applyFix(before, fix) : [])),
  )
  expect(fixed).not.toEqual([])
  expect(fixed.flatMap(codes)).toEqual([])
})

test.each([
  [
    'coming back to the start',
    { ...BY_TASK, objectives: [...BY_TASK.objectives, { kind: 'reach', sections: ['A'] }] },
  ],
  [
    'beating an ambush',
    {
      ...RESERVE,
      events: [{ when: { heroIn: ['B'] }, then: [{ spawn: 'Foe' }] }],
      objectives: [{ kind: 'defeat' }, EXIT],
    },
  ],
  ['reading a text at the start', { events: [{ then: SAY }] }],
])('%s is no problem', (_, sketch) => {
  expect(messages(sketch)).toEqual([])
})

test('a mark on an event follows renaming, and goes with the event', () => {
  const before = level({ ...BY_TASK, events: [{ when: at(9), then: SAY }] })
  const marked = rename(markIntended(before, findProblems(before)[0]), ['trackers', 0], 'Noise')
  expect(codes(marked)).toEqual([])
  expect(removeEntry(marked, ['events', 0]).level).not.toHaveProperty('intended')
})

test('renaming one of two names that look alike takes its uses along', () => {
  const before = level({ map: 'A-B-C-a', enemies: { Foe: { section: 'a' } } })
  const after = applyFix(before, findProblems(before)[0].fix)
  expect([after.enemies[0].section, after.map.links[2].between]).toEqual(['D', ['C', 'D']])
})

test.each([
  [DOOR, OPEN, { heroIn: ['B'] }],
  [{ ...DOOR, tasks: { Hack: {}, Beyond: { section: 'D' } } }, OPEN, { done: 'Hack' }],
  [{ ...DOOR, start: ['B'] }, OPEN, { round: 2 }],
  [RESERVE, { spawn: 'Foe' }, { round: 2 }],
])('a new event waits for something: case %#', (sketch, effect, when) => {
  const { fix } = findProblems(level(sketch)).find((it) => it.fix?.label.startsWith('Add an event'))
  expect(applyFix(level(sketch), fix).events).toEqual([{ when, then: [effect] }])
})

test('a test that only a tactic can make is not removed if the event would then fire at once', () => {
  const [problem] = findProblems(level({ events: [{ when: { heroWithin: 1 }, then: SAY }] }))
  expect([problem.code, problem.fix]).toEqual(['tactics-only', undefined])
})
