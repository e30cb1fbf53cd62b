import { valueAt } from '@shared/format/path'
import { blockers, findProblems } from '@shared/games/spaceship47/checks/problems'
import { describe, expect, test } from 'vitest'
import { levelOf, SHOT } from '../../../../support/level'
import { errorsIn, soundLevel as sound } from '../../../../support/problems'

const problemsOf = (sketch) => findProblems(sound(sketch))
const messages = (problems) => problems.map(({ message }) => message)

const foe = (fields) => ({ enemies: { Foe: { section: 'C', ...fields } } })
const when = (condition) => ({ events: [{ when: condition, then: [] }] })
const then = (effect) => ({ events: [{ name: 'Trap', then: [effect] }] })
const reach = (fields) => ({ objectives: [{ kind: 'reach', sections: ['C'], ...fields }] })

test('a sound level has no problems', () => {
  expect(problemsOf({})).toEqual([])
})

describe('an error that stops play', () => {
  const BY_CODE = {
    'missing-reference': [
      [{ start: ['Z'] }, 'The Heroes’ start names “Z”, but there is no such section.'],
      [
        { heroes: { Ines: { weapons: ['Axe'] } } },
        'The weapon list of Ines names “Axe”, but there is no such weapon.',
      ],
      [{ enemies: { drone: { section: 'Z' } } }, 'drone names “Z”, but there is no such section.'],
      [
        foe({ tactics: [{ attack: 'Bite' }] }),
        'Tactic 1 of Foe type names “Bite”, but there is no such attack.',
      ],
      [
        then({ link: ['C', 'A'], state: 'open' }),
        'The event “Trap” names “A–C”, but there is no such link.',
      ],
      [
        when({ not: { done: 'Hack' } }),
        'The event “Event 1” names “Hack”, but there is no such task.',
      ],
      [
        { ...foe({}), ...reach({ heroes: ['Foe'] }) },
        'The objective “Get Foe to C” names “Foe”, but there is no such Hero or ally.',
      ],
    ],
    'duplicate-section': [
      [
        { map: 'A B', sections: { B: { id: 'A' } } },
        'Two sections have the letter A. Either could be meant in: the Heroes’ start.',
      ],
    ],
    'duplicate-link': [[{ map: 'A-B-A' }, 'There are two links A–B.']],
    'duplicate-name': [
      [{ enemies: { Ines: { section: 'C' } } }, 'Two Heroes, allies or enemies are called “Ines”.'],
      [{ tasks: { Hack: {}, Other: { name: 'Hack' } } }, 'Two tasks are called “Hack”.'],
      [foe({ attacks: [SHOT, SHOT] }), 'Two attacks of Foe type are called “Shot”.'],
    ],
    'self-link': [[{ map: 'A-A' }, 'A link joins A to itself.']],
    'self-beam': [
      [{ sections: { A: { beams: [['B', 'A']] } } }, 'The beam box of A holds A itself.'],
    ],
    'no-heroes': [[{ heroes: {} }, 'The level has no Heroes.']],
    'no-start': [[{ start: [] }, 'The Heroes have nowhere to start.']],
    'too-few-spaces': [
      [
        { ...foe({}), sections: { C: { spaces: 1 } }, allies: { Doc: { section: 'C' } } },
        'C has 1 space, but 2 creatures start there.',
      ],
    ],
    'start-too-small': [
      [
        { ...foe({ section: 'A' }), sections: { A: { spaces: 1 } }, start: ['A', 'A'] },
        'The start (A) has 0 free spaces, too few for 1 Hero.',
      ],
    ],
    'tactics-only': [
      [
        when({ any: [{ heroWithin: 0 }] }),
        'The event “Event 1” asks how near a Hero is, which only a tactic can.',
      ],
      [
        { tasks: { Hack: { when: { healthAtMost: 1 } } } },
        'The task “Hack” asks an enemy’s own health, which only a tactic can.',
      ],
    ],
    'not-a-reserve': [
      [then({ spawn: 'Ines' }), 'The event “Trap” calls Ines, who is not a reserve.'],
    ],
  }
  const cases = Object.entries(BY_CODE).flatMap(([code, rows]) =>
    rows.map(([sketch, message]) => [code, message, sketch]),
  )

  test.each(cases)('%s: %s', (code, message, sketch) => {
    const level = sound(sketch)
    expect(errorsIn(level)).toMatchObject([{ severity: 'error', code, message }])
    expect(blockers(level)).toEqual(errorsIn(level))
    expect(valueAt(level, blockers(level)[0].path)).toBeDefined()
  })
})

test.each([
  ['no-objective', { objectives: [] }],
  ['empty-list', { sections: { A: { beams: [[]] } } }],
  ['empty-list', foe({ tactics: [{ move: { patrol: [] } }] })],
  ['empty-list', when({ heroIn: [] })],
  ['empty-list', when({ not: { any: [] } })],
  ['empty-list', then({ damage: 1, sections: [] })],
  ['empty-list', reach({ sections: [] })],
  ['empty-list', reach({ heroes: [] })],
])('%s is an error that does not stop play: %j', (code, sketch) => {
  expect(problemsOf(sketch)).toMatchObject([{ severity: 'error', code }])
  expect(blockers(sound(sketch))).toEqual([])
})

test('a message stays short however long the list that it is about', () => {
  const sections = Array.from({ length: 1000 }, (_, index) => `S${index}`)
  const lengths = messages(problemsOf(reach({ sections }))).map(({ length }) => length)
  expect(lengths).toHaveLength(1000)
  expect(Math.max(...lengths)).toBeLessThan(300)
})

describe('an unknown key', () => {
  test('is a warning that suggests the nearest known one', () => {
    expect(problemsOf({ links: { 'A-B': { phsyique: 2 } } })).toMatchObject([
      {
        severity: 'warning',
        code: 'unknown-key',
        message: 'Unknown key `phsyique` in `links` entry 1 in `map`: did you mean `physique`?',
        path: ['map', 'links', 0, 'phsyique'],
      },
    ])
  })

  test('suggests nothing when nothing is near', () => {
    expect(messages(problemsOf({ playtesters: [] }))).toEqual([
      'Unknown key `playtesters`. It is kept, but has no effect.',
    ])
  })

  test.each([
    when({ any: [{ not: { odd: 1 } }] }),
    then({ say: 'Hi', odd: 1 }),
    reach({ odd: 1 }),
    foe({ tactics: [{ move: { goTo: 'A', odd: 1 } }] }),
  ])('is found in %j', (sketch) => {
    const unknown = problemsOf(sketch).filter(({ code }) => code === 'unknown-key')
    expect(unknown.map(({ path }) => path.at(-1))).toEqual(['odd'])
  })
})

describe('for a chosen party', () => {
  const level = sound({
    sections: { A: { spaces: 2 } },
    heroes: { Ines: {}, Bongo: {} },
    enemies: { Extra: { section: 'A', minHeroes: 2 }, Late: { section: 'A', reserve: true } },
  })

  test('only those who start on the map need room', () => {
    expect(blockers(level).map(({ code }) => code)).toEqual(['start-too-small'])
    expect(blockers(level, ['Bongo', 'Bongo'])).toEqual([])
  })

  test('its members must be Heroes of the level, and at least one', () => {
    expect(messages(blockers(level, ['Zed']))).toEqual(['The level has no Hero called “Zed”.'])
    expect(messages(blockers(level, []))).toEqual(['The party needs at least one Hero.'])
  })
})

test('an endless name is cut short in the messages about what it owns', () => {
  const level = structuredClone(levelOf({ enemies: { Foe: { section: 'C' } } }))
  const [type] = level.enemyTypes
  type.name = level.enemies[0].type = 'x'.repeat(100_000)
  type.tactics = [{ attack: 'Missing' }, { move: { goTo: 'ZZ' } }]
  const lengths = findProblems(level).map(({ message }) => message.length)
  expect(lengths.length).toBeGreaterThan(2)
  expect(Math.max(...lengths)).toBeLessThan(1000)
})
