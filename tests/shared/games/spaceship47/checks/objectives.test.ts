import { describe, expect, test } from 'vitest'
import { errorsIn, messagesOf, soundLevel } from '../../../../support/problems'

const errors = (sketch) => errorsIn(soundLevel(sketch)).map((it) => `${it.code}: ${it.message}`)
const reach = (id, heroes?) => ({ objectives: [{ kind: 'reach', sections: [id], heroes }] })
const SCOUT = { profession: 'Scout' }
const CLOSED = { state: 'closed' }
const opens = (link, when) => ({ when, then: [{ link, state: 'open' }] })

describe('an exit', () => {
  test.each([
    { map: 'A-B C' },
    { map: 'A-B C-B', links: { 'C-B': { oneWay: true } } },
    { links: { 'B-C': { state: 'blocked' } } },
    { map: 'A-B C', sections: { B: { targets: ['C'] } } },
    { map: 'A-B C', start: ['A', 'C'] },
    { map: 'A-B C', allies: { Doc: { section: 'C' } } },
    {
      heroes: { Ines: { weapons: ['Blade'] } },
      sections: { B: { spaces: 1 } },
      enemies: { Foe: { section: 'B' } },
    },
  ])('is out of reach in %j', (sketch) => {
    expect(errors({ ...reach('C'), ...sketch })).toEqual(['unreachable-exit: No Hero can reach C.'])
  })

  test.each([
    { links: { 'B-C': { physique: 20 } } },
    { map: 'A-B C', sections: { B: { targets: ['C'] } }, heroes: { Ines: SCOUT } },
    { map: 'A-B C', allies: { Doc: { section: 'C' } }, ...reach('C', 'any') },
    { links: { 'B-C': { state: 'blocked' } }, events: [opens(['C', 'B'], { round: 9 })] },
    { sections: { B: { spaces: 1 } }, enemies: { Foe: { section: 'B' } } },
  ])('is within reach in %j', (sketch) => {
    expect(errors({ ...reach('C'), ...sketch })).toEqual([])
  })

  test('must be within reach of a named ally', () => {
    expect(
      errors({ map: 'A-B C', allies: { Doc: { section: 'C' } }, ...reach('B', ['Doc']) }),
    ).toEqual(['unreachable-exit: No route takes Doc to B.'])
  })

  test.each([
    ['all', 'only if Bongo is defeated or absent'],
    [['Bongo'], 'only without Bongo'],
  ])('that only some can reach is a warning, when it is for %j', (who, ending) => {
    const heroes = { Ines: SCOUT, Bongo: {} }
    const sketch = { map: 'A-B C', sections: { B: { targets: ['C'] } }, heroes, ...reach('C', who) }
    expect(errors(sketch)).toEqual([])
    expect(messagesOf('stranded-hero', sketch)).toEqual([
      `Bongo cannot reach C, so the level can be won ${ending}.`,
    ])
  })
})

describe('a task', () => {
  const objectives = [{ kind: 'task', task: 'Hack' }]

  test('must be within reach', () => {
    expect(errors({ map: 'A-B C', tasks: { Hack: { section: 'C' } }, objectives })).toEqual([
      'unreachable-task: No Hero can reach C to do the task “Hack”.',
    ])
  })

  test('cannot wait on one that waits on it', () => {
    const tasks = { Hack: { when: { done: 'Key' } }, Key: { when: { done: 'Hack' } } }
    expect(errors({ tasks, objectives })).toEqual([
      expect.stringMatching(/^unreachable-task: No Hero can try/),
    ])
  })
})

describe('a door', () => {
  const shut = {
    links: { 'B-C': CLOSED },
    events: [opens(['B', 'C'], { done: 'Hack' })],
    ...reach('C'),
  }

  test('is named when its switch is behind it', () => {
    expect(errors({ ...shut, tasks: { Hack: { section: 'C' } } })).toEqual([
      'door-never-opens: Nothing that the Heroes can reach opens the door B–C, so no Hero can reach C.',
    ])
  })

  test('is no obstacle when its switch is before it', () => {
    expect(errors({ ...shut, tasks: { Hack: { section: 'B' } } })).toEqual([])
  })

  test('is named before those beyond it, and those off the route are not', () => {
    const links = { 'A-B': CLOSED, 'B-C': CLOSED, 'A-D': CLOSED }
    expect(errors({ map: 'A-B-C A-D', links, ...reach('C') })).toEqual([
      expect.stringContaining('door A–B,'),
    ])
  })

  test('is named once, however many enemies are behind it', () => {
    const enemies = { One: { section: 'C' }, Two: { section: 'C' } }
    expect(errors({ links: shut.links, enemies, objectives: [{ kind: 'defeat' }] })).toEqual([
      expect.stringContaining('door B–C, so nothing can hurt One in C.'),
    ])
  })
})

describe('an enemy beyond a gap', () => {
  const beyond = (weapon, section, { foe = {}, ...more } = {}) => ({
    map: 'A-B-C-D-E',
    links: { 'A-B': { state: 'blocked' } },
    heroes: { Ines: { weapons: [weapon] } },
    enemies: { Foe: { section, ...foe } },
    objectives: [{ kind: 'defeat' }],
    ...more,
  })
  const APPROACH = { tactics: [{ move: 'approach' }] }
  const CLIMB = { 'A-B': { state: 'blocked' }, 'D-E': { physique: 1 } }

  test.each([
    ['Rifle', 'B', {}],
    ['Rifle', 'E', { sections: { A: { targets: ['E'] } } }],
    ['Lance', 'E', { sections: { A: { beams: [['D', 'E']] } } }],
    ['Bomb', 'D', {}],
    ['Rifle', 'E', { foe: APPROACH }],
    ['Rifle', 'E', { foe: { ...APPROACH, agile: true }, links: CLIMB }],
    ['Blade', 'E', { events: [{ then: [{ damage: 1, sections: ['E'] }], repeat: true }] }],
    ['Blade', 'E', { events: [{ when: { round: 3 }, then: [{ remove: 'Foe' }] }] }],
    ['Blade', 'E', { allies: { Doc: { section: 'C' } } }],
    ['Blade', 'E', { foe: { reserve: true } }],
  ])('is no error with a %s, in %s, given %j', (weapon, section, more) => {
    expect(errors(beyond(weapon, section, more))).toEqual([])
  })

  test.each([
    ['Blade', 'B', {}],
    ['Rifle', 'C', {}],
    ['Lance', 'E', { sections: { A: { targets: ['E'] } } }],
    ['Bomb', 'E', {}],
    ['Rifle', 'E', { foe: APPROACH, links: CLIMB }],
    ['Rifle', 'E', { foe: { tactics: [{}, { move: 'approach' }] } }],
  ])('cannot be hurt by a %s, in %s, given %j', (weapon, section, more) => {
    expect(errors(beyond(weapon, section, more))).toEqual([
      `invulnerable-enemy: Nothing can ever hurt Foe in ${section}, so the level cannot be won.`,
    ])
  })

  test('must be called, if it is named', () => {
    const objectives = [{ kind: 'defeat', enemies: ['Foe'] }]
    expect(errors(beyond('Rifle', 'B', { foe: { reserve: true }, objectives }))).toEqual([
      'invulnerable-enemy: Foe is a reserve who is never called, so the level cannot be won.',
    ])
  })

  test('is a warning if a smaller party does not meet it', () => {
    const sketch = beyond('Rifle', 'E', { foe: { minHeroes: 2 }, heroes: { Ines: {}, Bongo: {} } })
    expect(errors(sketch)).toEqual([])
    expect(messagesOf('large-party-cannot-win', sketch)).toEqual([
      'Nothing can ever hurt Foe in E, so a party of 2 or more cannot win.',
    ])
  })
})

describe('a countdown', () => {
  const race = (limit, more = {}) => ({
    map: 'A-B-C-D',
    trackers: { Air: { limit, perRound: 1 } },
    ...reach('D'),
    ...more,
  })
  const lowers = (event) => ({ events: [{ then: [{ tracker: 'Air', add: -1 }], ...event }] })
  const loses = (round, repeat = false) => ({
    events: [{ when: { round }, then: [{ lose: '' }], repeat }],
  })

  test('says how many rounds are needed', () => {
    expect(errors(race(2))).toEqual([
      'countdown-too-short: “Air” reaches its limit by the end of round 2, but winning takes at least 3 rounds.',
    ])
  })

  test.each([
    race(3),
    race(2, lowers({ when: { round: 2 } })),
    race(1, lowers({ repeat: true })),
    race(1, { heroes: { Ines: SCOUT }, sections: { A: { targets: ['D'] } } }),
    race(2, { objectives: [{ kind: 'survive', rounds: 2 }] }),
    race(9, loses(4)),
    race(9, loses(3, true)),
  ])('is just long enough: case %#', (sketch) => {
    expect(errors(sketch)).toEqual([])
  })

  test.each([
    race(1, lowers({})),
    race(2, lowers({ when: { not: {} } })),
    race(2, { objectives: [{ kind: 'survive', rounds: 3 }] }),
    race(3, { links: { 'C-D': CLOSED }, events: [opens(['C', 'D'], { round: 4 })] }),
    race(9, loses(3)),
    race(9, loses(2, true)),
  ])('is just too short: case %#', (sketch) => {
    expect(errors(sketch)).toEqual([expect.stringMatching(/^countdown-too-short/)])
  })
})
