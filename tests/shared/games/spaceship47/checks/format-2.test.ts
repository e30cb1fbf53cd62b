import { blockers, findProblems } from '@shared/games/spaceship47/checks/problems'
import { applyFix, rename } from '@shared/games/spaceship47/edits/names'
import { markIntended } from '@shared/level/review'
import { describe, expect, test } from 'vitest'
import { SHOT } from '../../../../support/level'
import { soundLevel } from '../../../../support/problems'

const SAY = { say: 'Hello' }
const OPEN = { link: ['B', 'C'], state: 'open' }
const DOOR = { links: { 'B-C': { state: 'closed' } } }
const REACH = { objectives: [{ kind: 'reach', sections: ['C'] }] }
const later = (...then) => ({ events: [{ when: { heroIn: ['B'] }, then }] })
const task = (...then) => ({ tasks: { Hack: { then } } })
const power = (fields, hero = {}) => ({
  powers: [{ name: 'Zap', then: [SAY], ...fields }],
  heroes: { Ines: { powers: ['Zap'], ...hero } },
})
const foe = (fields) => ({ enemies: { Foe: { section: 'C', ...fields } } })
const bonus = (objective) => ({
  objectives: [
    { kind: 'survive', rounds: 3 },
    { ...objective, bonus: true },
  ],
})
const codesOf = (sketch) => findProblems(soundLevel(sketch)).map(({ code }) => code)

describe('an error that stops play', () => {
  test.each([
    ['no-self', 'events.0.then.0.on', later({ damage: 1, on: 'self' })],
    ['no-self', 'events.0.then.0.sections', later({ damage: 1, sections: 'here' })],
    ['no-target', 'tasks.0.then.0.on', task({ damage: 1, on: 'target' })],
    ['no-target', 'powers.0.then.0.sections', power({ then: [{ heal: 1, sections: 'target' }] })],
    [
      'no-target',
      'powers.0.then.0.on',
      power({ aim: 'section', then: [{ heal: 1, on: 'target' }] }),
    ],
    [
      'no-target',
      'weapons.0.onUse.0.on',
      { weapons: { Rifle: { onUse: [{ heal: 1, on: 'target' }] } } },
    ],
    [
      'no-self',
      'objectives.0.when.not.status.on',
      {
        statuses: [{ name: 'Key' }],
        objectives: [{ kind: 'when', when: { not: { status: { name: 'Key', on: 'self' } } } }],
      },
    ],
    ['creatures-and-sections', 'tasks.0.then.0', task({ heal: 1, on: 'self', sections: ['A'] })],
    ['bad-timing', 'events.0.delay', { events: [{ repeat: true, delay: 1, then: [SAY] }] }],
    ['bad-timing', 'events.0.every', { events: [{ every: 2, then: [SAY] }] }],
    [
      'roll-without-target',
      'powers.0.roll',
      power({ roll: { attribute: 'vision', against: 'will' } }),
    ],
    ['endless-turns', 'tasks.0.then.0', task({ extra: 1, on: 'self' })],
    ['endless-turns', 'powers.0.then.0', power({ then: [{ extra: 1, on: 'self' }] })],
    [
      'endless-turns',
      'powers.0.then.0',
      {
        ...power({ uses: 1, then: [{ extra: 1, on: 'self' }] }),
        ...task({ give: 'Zap', on: 'self' }),
      },
    ],
    [
      'roll-in-roll',
      'tasks.0.then.0.roll.1.0.then.0',
      task({ roll: [[SAY], [{ if: { round: 1 }, then: [{ roll: [[SAY], []] }] }]] }),
    ],
    [
      'tactics-only',
      'tasks.0.then.0.if.seesHero',
      task({ if: { round: 1, seesHero: true }, then: [SAY] }),
    ],
    [
      'not-a-reserve',
      'enemyTypes.0.attacks.0.onHit.0.roll.0.0',
      foe({ attacks: [{ ...SHOT, onHit: [{ roll: [[{ spawn: 'Foe' }], []] }] }] }),
    ],
  ])('%s at %s has a fix', (code, path, sketch) => {
    const level = soundLevel(sketch)
    const found = blockers(level)
    expect(found.map((it) => [it.code, it.path.join('.')])).toEqual([[code, path]])
    expect(blockers(applyFix(level, found[0].fix))).toEqual([])
  })
})

test('a list that a fix empties goes too, unless it means something when empty', () => {
  const fixed = (sketch) => {
    const level = soundLevel(sketch)
    return applyFix(level, findProblems(level).find(({ code }) => code === 'empty-list').fix)
  }
  const empty = { heal: 1, on: [] }
  expect(fixed(task({ if: { round: 1 }, then: [empty] })).tasks[0]).not.toHaveProperty('then')
  expect(fixed(task({ roll: [[empty], [SAY]] })).tasks[0].then).toEqual([{ roll: [[], [SAY]] }])
})

describe('a level has no problem', () => {
  const unarmed = { heroes: { Ines: { weapons: [] } }, objectives: [{ kind: 'defeat' }] }
  const BURNING = { name: 'Burning', damage: 1 }
  test.each(
    Object.entries({
      'where a task opens the door': { ...DOOR, ...REACH, ...task(OPEN) },
      'where a failure does': {
        ...DOOR,
        tasks: { Hack: { onFailure: [OPEN] } },
        objectives: [...REACH.objectives, { kind: 'task', task: 'Hack' }],
      },
      'where a keycard does': {
        ...DOOR,
        ...REACH,
        statuses: [{ name: 'Key' }],
        tasks: {
          Search: { then: [{ status: 'Key', on: 'self' }] },
          Swipe: { when: { status: { name: 'Key', on: 'self' } }, then: [OPEN] },
        },
      },
      'where a tactic does, if it sees a Hero': {
        ...DOOR,
        ...REACH,
        ...foe({ tactics: [{ then: [{ if: { seesHero: true }, then: [OPEN] }] }] }),
      },
      'where the exit is reached by being moved': {
        map: 'A-B C',
        ...REACH,
        ...later({ moveTo: 'C', sections: ['B'] }),
      },
      'where more moves beat the clock': {
        ...REACH,
        ...power({ takes: 'move', uses: 1, then: [{ extra: 2, on: 'self' }] }),
        trackers: { Air: { limit: 1, perRound: 1 } },
      },
      'where a task that repeats holds the clock back': {
        objectives: [{ kind: 'survive', rounds: 9 }],
        trackers: { Air: { limit: 2, perRound: 1 } },
        tasks: { Pump: { repeat: true, then: [{ tracker: 'Air', add: -1 }] } },
      },
      'where a loss is only a chance': {
        ...REACH,
        events: [{ repeat: true, then: [{ roll: [[{ lose: '' }], []] }] }],
      },
      'where the only weapon is loot': {
        ...unarmed,
        ...foe({}),
        ...task({ give: 'Rifle', on: 'self' }),
      },
      'where only a power hurts': {
        ...unarmed,
        ...foe({}),
        ...power({ aim: 'enemy', then: [{ damage: 1, on: 'target' }] }, { weapons: [] }),
      },
      'where only a status hurts': {
        ...unarmed,
        statuses: [BURNING],
        ...foe({ statuses: ['Burning'] }),
      },
      'where only fire that spreads hurts': {
        ...unarmed,
        ...foe({}),
        terrain: [{ name: 'Fire', sections: ['B'], damage: 1, spreads: true }],
      },
      'where only a wave calls a reserve': {
        ...foe({ reserve: true }),
        ...later({ wave: 'Foe type', section: 'C' }),
      },
      'where an effect is the only way to win': { objectives: [], ...task({ win: 'Done' }) },
      'where a tactic follows one with a chance': foe({
        tactics: [{ chance: 2 }, { move: 'flee' }],
      }),
      'where a door cuts a Scout’s sight': {
        sections: { A: { targets: ['C'] }, C: { targets: ['A'] } },
        links: { 'B-C': { state: 'closed', blocksSight: [['C', 'A']] } },
        heroes: { Ines: { abilities: ['scouting'] } },
        ...task(OPEN),
      },
    }),
  )('%s', (_, sketch) => expect(codesOf(sketch)).toEqual([]))

  test('where a boss has more health than the type that it becomes', () => {
    const level = soundLevel({ ...foe({}), ...later({ become: 'Husk', on: ['Foe'] }) })
    const tactics = [{ when: { healthAtMost: 2 } }, { move: 'flee' }]
    level.enemyTypes.push({ ...level.enemyTypes[0], name: 'Husk', health: 1, tactics } as never)
    expect(findProblems(level)).toEqual([])
  })
})

test.each([
  ['no-objective', { objectives: [{ kind: 'survive', rounds: 1, bonus: true }] }],
  ['unreachable-objective', { objectives: [{ kind: 'when', when: { enemyIn: ['A'] } }] }],
  [
    'unreachable-objective',
    { objectives: [], ...task({ if: { enemyIn: ['A'] }, then: [{ win: '' }] }) },
  ],
  [
    'door-never-opens',
    { ...DOOR, objectives: [], tasks: { Hack: { section: 'C', then: [{ win: '' }, OPEN] } } },
  ],
  ['countdown-too-short', { ...REACH, events: [{ delay: 1, then: [{ lose: '' }] }] }],
])('a level that cannot be won gets %s', (code, sketch) => {
  const errors = findProblems(soundLevel(sketch)).filter(({ severity }) => severity === 'error')
  expect(errors.map((it) => it.code)).toEqual([code])
})

test('a loss that comes too soon is delayed by just enough', () => {
  const level = soundLevel({ ...REACH, events: [{ delay: 1, then: [{ lose: '' }] }] })
  expect(applyFix(level, findProblems(level)[0].fix).events[0].delay).toBe(2)
})

describe('a warning', () => {
  const key = { name: 'Key', on: 'heroes' }
  const armour = {
    statuses: [{ name: 'Suit', resist: 1, damageType: 'Thermal' }],
    heroes: { Ines: { statuses: ['Suit'] } },
  }
  const cut = (state) => ({ links: { 'B-C': { state, blocksSight: [['A', 'C']] } } })
  const WARNINGS = [
    [
      'The status Key is not used: no one starts with it, and nothing gives it.',
      { statuses: [{ name: 'Key' }] },
    ],
    [
      'The status Key does nothing, and no condition asks for it.',
      { statuses: [{ name: 'Key' }], ...task({ status: 'Key', on: 'self' }) },
    ],
    [
      'The status Key is asked for by a condition, but no one can ever gain it.',
      { statuses: [{ name: 'Key' }], events: [{ when: { not: { status: key } }, then: [SAY] }] },
    ],
    [
      'The status Suit counts only against “Thermal” damage, which no weapon or attack deals.',
      armour,
    ],
    ['The terrain Fire is on no section, and nothing places it.', { terrain: [{ name: 'Fire' }] }],
    ['The power Zap is not used: no Hero has it, and nothing gives it.', power({}, { powers: [] })],
    ['The power Zap has effects for a critical, but no roll.', power({ critical: [SAY] })],
    [
      'The task “Hack” changes nothing by “a spare Foe type arrives in B”: the level has no Foe type, on the map or in reserve.',
      { ...task({ wave: 'Foe type', section: 'B' }), enemyTypes: soundLevel(foe({})).enemyTypes },
    ],
    [
      'The power Zap changes nothing by “the target gets Rifle”: it works only on Heroes.',
      power({ aim: 'enemy', then: [{ give: 'Rifle', on: 'target' }] }),
    ],
    [
      'Tactic 1 of Foe type patrols each enemy’s own route, but none has one, so they hold.',
      foe({ tactics: [{ move: 'patrol' }] }),
    ],
    ['The link B–C cuts sight while it is closed, but it never closes.', cut('open')],
    [
      'The link B–C cuts sight between A and C, but there is no such sight line.',
      { ...cut('closed'), ...task(OPEN) },
    ],
    [
      'The bonus “Survive 5 rounds” can never be met: that takes until round 5, and the Heroes have won by the end of round 3.',
      bonus({ kind: 'survive', rounds: 5 }),
    ],
    [
      'The objective “Defeat Foe” can never be met: nothing can hurt Foe in C. Only an effect can win the game.',
      {
        ...foe({}),
        ...task({ win: '' }),
        heroes: { Ines: { weapons: [] } },
        objectives: [{ kind: 'defeat', enemies: ['Foe'] }],
      },
    ],
    [
      'The event “Event 1” fires before anyone moves, so the game is won at once.',
      { events: [{ then: [{ win: '' }] }] },
    ],
  ] as const

  test.each(WARNINGS)('says “%s”, and can be marked as intended', (message, sketch) => {
    const level = soundLevel(sketch)
    const problems = findProblems(level)
    expect(problems).toMatchObject([{ severity: 'warning', message }])
    expect(findProblems(markIntended(level, problems[0]))).toEqual([])
  })

  test.each(['statuses', 'terrain', 'powers'])(
    'stays marked when one of the %s is renamed',
    (list) => {
      const level = soundLevel({
        [list]: [{ name: 'Spare', ...(list === 'powers' && { then: [] }) }],
      })
      const marked = markIntended(level, findProblems(level)[0])
      expect(findProblems(rename(marked, [list, 0], 'Other'))).toEqual([])
    },
  )

  test('offers the damage type that is spelt almost alike', () => {
    const level = soundLevel({ ...armour, weapons: { Rifle: { damageType: 'Thermall' } } })
    expect(findProblems(applyFix(level, findProblems(level)[0].fix))).toEqual([])
  })

  test('tells of a route that no tactic follows', () => {
    const level = soundLevel(foe({}))
    level.enemies[0].route = ['A']
    expect(findProblems(level)).toMatchObject([{ code: 'idle-route' }])
  })
})
