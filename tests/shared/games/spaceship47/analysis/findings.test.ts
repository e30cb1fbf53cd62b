import { valueAt } from '@shared/format/path'
import { letterAt } from '@shared/map/letters'
import { gravestOf } from '@shared/simulation/analyst'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { jobOf, lockpick, SKIRMISH, tallyOf } from '../../../../support/analysis'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { SHOT, type Sketch } from '../../../../support/level'
import { analystOf, findingsOf } from '../../../../support/rulesets'

const every = (job, tally) => analystOf(job.level).findings(job, tally)

function found(sketch: Sketch, games = 20, counts = {}, find = findingsOf) {
  const job = jobOf(sketch)
  const findings = find(job, { ...tallyOf(job, games), ...counts })
  return Object.fromEntries(findings.map(({ text, path }) => [text, path]))
}

const IDLE = {
  map: 'A K-L',
  links: { 'K-L': { physique: 2 } },
  heroes: { Ines: { weapons: ['Blade'] } },
  enemies: { Lurker: { section: 'K', attacks: [SHOT] }, Crate: { section: 'L' } },
  tasks: { Hack: { section: 'K' } },
  objectives: [{ kind: 'survive', rounds: 2 }],
  trackers: { Clock: { limit: 9, perRound: 1 } },
  events: [
    { name: 'Ambush', when: { round: 7 }, then: [{ say: 'Boo' }] },
    { name: 'Hacked', when: { done: 'Hack' }, then: [{ say: 'In' }] },
  ],
}

test('what plays no part is named, with its place in the level', () => {
  expect(found(IDLE, 20, { lost: 1 }, every)).toMatchObject({
    'No party ever enters K or L.': ['map', 'sections', 1],
    'Lurker never attacks.': ['enemies', 0],
    'Blade is carried but never used.': ['weapons', 1],
    'The task “Hack” is never completed.': ['tasks', 0],
    'Clock (limit 9) never ends a game.': ['trackers', 0],
    'The event “Ambush” never fires.': ['events', 0],
    'The Physique link K–L is never tried.': ['map', 'links', 0],
  })
})

test('only the five most telling are kept, and one on each topic', () => {
  expect(Object.keys(found(IDLE))).toEqual([
    'Nothing is at stake: the party wins with time and health to spare.',
    'No party ever enters K or L.',
    'Lurker never attacks.',
    'The task “Hack” is never completed.',
    'The event “Ambush” never fires.',
  ])
})

test('a win that costs most of the party is told', () => {
  const pit = (health: number) => ({
    map: 'A',
    heroes: { Ines: { health: 9 }, Bongo: { health }, Tovak: { health } },
    events: [{ when: { round: 2 }, then: [{ damage: 4, sections: ['A'] }] }],
    objectives: [{ kind: 'survive', rounds: 2 }],
  })
  expect(Object.keys(found(pit(4)))[0]).toBe(
    'It is won by letting Heroes die: an average win costs 2.0 of the 3.',
  )
  expect(Object.keys(found(pit(5))).join()).not.toContain('die')

  const job = jobOf(pit(4))
  const other = gravestOf(analystOf(job.level), { job, tally: tallyOf(job, 20) })
  expect(other).toMatchObject([{ text: expect.stringMatching(/^First try: It is won by letting/) }])
})

test('an alarm that cannot be avoided is told, but not a clock or a count of progress', () => {
  const raise = [{ tracker: 'Alarm', add: 1 }]
  const alarms = (more: Sketch) =>
    Object.entries(
      found({
        map: 'A-B-C',
        objectives: [{ kind: 'reach', sections: ['C'] }],
        trackers: { Alarm: {} },
        ...more,
        events: [
          {
            name: 'Klaxons',
            when: { tracker: { name: 'Alarm', atLeast: 1 } },
            then: [{ say: 'Oh' }],
          },
          ...(more.events ?? []),
        ],
      }),
    ).filter(([text]) => text.includes('goes off'))
  expect(alarms({ events: [{ when: { heroIn: ['B'] }, then: raise }] })).toEqual([
    [expect.stringMatching(/^Alarm always goes off/), ['events', 0]],
  ])
  expect(alarms({ trackers: { Alarm: { perRound: 1 } } })).toEqual([])
  expect(alarms({ events: [{ when: { round: 1 }, then: raise }] })).toEqual([])
})

test('the objective left unmet is named', () => {
  const objectives = [
    { kind: 'reach', sections: ['A'] },
    { kind: 'task', task: 'Pick' },
  ]
  expect(Object.entries(found({ ...lockpick(3, 2), objectives }, 50))).toEqual([
    [expect.stringMatching(/usually left unmet.*Pick/), ['objectives', 1]],
  ])
})

test('who and where hurts most is told as a share', () => {
  const counts = {
    games: 100,
    dealt: [0, 0, 20, 160],
    taken: [150, 50, 0, 0],
    fallen: [5, 0, 45, 0],
    defeats: [40, 10, 0, 0],
    failedCrossings: [0, 0, 250, 0],
  }
  expect(found(SKIRMISH, 0, counts, every)).toMatchObject({
    'Sniper deals 80% of all damage to Heroes.': ['enemies', 1],
    'Heroes fall most often in C: 90% of all who fall.': ['map', 'sections', 2],
    'Ines falls most often, in 40% of games.': ['heroes', 0],
    'Crossing A–D wastes 2.5 moves a game.': ['map', 'links', 2],
  })
})

test('the gravest come first, and sections are grouped', () => {
  const map = Array.from({ length: 100 }, (_, at) => letterAt(at)).join(' ')
  expect(Object.keys(found({ map, heroes: { Ines: { weapons: [] } } }, 10))).toEqual([
    expect.stringContaining('100% of games never end'),
    'The standard bot never wins.',
    'No party ever enters B, C, D, E, F, G or 93 others.',
  ])
})

test('no games, no findings', () => {
  expect(found(SKIRMISH, 0)).toEqual({})
})

test('any level’s findings have a measurement, and lead to something in it', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const job = { level, bot: 'random', seed: 1 } as const
      for (const { text, evidence, path = [] } of findingsOf(job, tallyOf(job, 4))) {
        expect(text + evidence).not.toMatch(/NaN|undefined|Infinity/)
        expect(evidence).toMatch(/\d/)
        expect(valueAt(level, path)).toBeDefined()
      }
    }),
    { numRuns: 60 },
  )
})
