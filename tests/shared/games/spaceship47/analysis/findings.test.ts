import { valueAt } from '@shared/format/path'
import { letterAt } from '@shared/map/letters'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { jobOf, lockpick, SKIRMISH, tallyOf } from '../../../../support/analysis'
import { arbitraryLevel } from '../../../../support/arbitrary-level'
import { SHOT, type Sketch } from '../../../../support/level'
import { findingsOf } from '../../../../support/rulesets'

function found(sketch: Sketch, games = 20, counts = {}) {
  const job = jobOf(sketch)
  const findings = findingsOf(job, { ...tallyOf(job, games), ...counts })
  return Object.fromEntries(findings.map(({ text, path }) => [text, path]))
}

test('what plays no part is named, with its place in the level', () => {
  expect(
    found({
      map: 'A K-L',
      links: { 'K-L': { physique: 2 } },
      heroes: { Ines: { weapons: ['Blade'] } },
      enemies: { Lurker: { section: 'K', attacks: [SHOT] }, Crate: { section: 'L' } },
      tasks: { Hack: { section: 'K' } },
      objectives: [{ kind: 'survive', rounds: 2 }],
      trackers: { Clock: { limit: 9, perRound: 1 } },
      events: [{ name: 'Ambush', when: { round: 7 }, then: [{ say: 'Boo' }] }],
    }),
  ).toEqual({
    'No party ever loses.': undefined,
    'No party ever enters K or L.': ['map', 'sections', 1],
    'Lurker never attacks.': ['enemies', 0],
    'Blade is carried but never used.': ['weapons', 1],
    'The task “Hack” is never completed.': ['tasks', 0],
    'Clock (limit 9) never ends a game.': ['trackers', 0],
    'The event “Ambush” never fires.': ['events', 0],
    'The Physique link K–L is never tried.': ['map', 'links', 0],
  })
})

test('a clock that bites is the cause of loss, and the objective left unmet is named', () => {
  const objectives = [
    { kind: 'reach', sections: ['A'] },
    { kind: 'task', task: 'Pick' },
  ]
  const findings = found({ ...lockpick(3, 2), objectives }, 50)
  expect(Object.entries(findings)).toEqual([
    ['Every loss comes the same way: Clock reached the limit of 2.', ['trackers', 0]],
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
  expect(found(SKIRMISH, 0, counts)).toMatchObject({
    'Sniper deals 80% of all damage to Heroes.': ['enemies', 1],
    'Heroes fall most often in C: 90% of all who fall.': ['map', 'sections', 2],
    'Ines falls most often, in 40% of games.': ['heroes', 0],
    'Crossing A–D wastes 2.5 moves a game.': ['map', 'links', 2],
  })
})

test('the gravest come first, and sections are grouped', () => {
  const map = Array.from({ length: 100 }, (_, at) => letterAt(at)).join(' ')
  expect(Object.keys(found({ map, heroes: { Ines: { weapons: [] } } }, 1))).toEqual([
    'No party ever wins.',
    expect.stringContaining('100% of games never end'),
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
