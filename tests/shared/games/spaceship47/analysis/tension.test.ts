import {
  SPACESHIP_47_ANALYST as analyst,
  playBatch,
} from '@shared/games/spaceship47/analysis/analyst'
import { mergeTallies } from '@shared/simulation/tally'
import { expect, test } from 'vitest'
import { jobOf, lockpick, tallyOf } from '../../../../support/analysis'
import type { Sketch } from '../../../../support/level'

function tensionOf(sketch: Sketch, games = 4) {
  const job = jobOf(sketch)
  return analyst.tension!(job, tallyOf(job, games))
}
const marginsOf = (sketch: Sketch) =>
  Object.fromEntries(tensionOf(sketch).margins.map(({ name, text }) => [name, text]))

const SIEGE = {
  map: 'A B',
  heroes: { Ines: { health: 9 }, Bongo: { health: 3 } },
  enemies: { Lurker: { section: 'B', reserve: true } },
  trackers: { Clock: { limit: 5, perRound: 1 } },
  objectives: [
    { kind: 'survive', rounds: 3 },
    { kind: 'reach', sections: ['B'], bonus: true },
  ],
  events: [
    { name: 'Gas', repeat: true, then: [{ damage: 2, sections: ['A'] }] },
    { name: 'Opening', when: { round: 1 }, then: [{ say: 'Go' }] },
    { name: 'Call', when: { defeated: 'Bongo' }, then: [{ spawn: 'Lurker' }] },
    { name: 'Late', when: { round: 9 }, then: [{ say: 'Boo' }] },
  ],
}

test('a level with no choices is charted exactly', () => {
  const { charts, events } = tensionOf(SIEGE)
  expect(charts).toEqual([
    { name: 'Party’s health', inWins: [12, 8, 5, 3], inLosses: [] },
    { name: 'Enemies standing', inWins: [0, 0, 1, 1], inLosses: [] },
    { name: 'Clock', limit: { name: 'Limit', value: 5 }, inWins: [0, 1, 2, 3], inLosses: [] },
  ])
  expect(events).toEqual([
    { name: 'Gas', share: 1, times: 3, rounds: [1, 1, 1] },
    { name: 'Opening', share: 1, times: 1, rounds: [1, 1, 1] },
    { name: 'Call', share: 1, times: 1, rounds: [2, 2, 2] },
    { name: 'Late', share: 0, times: 0 },
  ])
  expect(marginsOf(SIEGE)).toEqual({
    'Rounds to spare': '2.0',
    'Won in the last round': '0%',
    'Health to spare': '3.0 of 12',
    'Heroes lost': '1.0 of 2',
    'Won with no Hero lost': '0%',
    [Object.keys(marginsOf(SIEGE)).find((name) => name.startsWith('Bonus'))!]: '0%',
  })
})

test.each([
  [{ trackers: { Clock: { limit: 2, perRound: 1 } } }, '0'],
  [{ trackers: { Clock: { limit: 7, perRound: 2 } } }, '2.0'],
  [{ events: [{ when: { round: 6 }, then: [{ lose: 'Too late.' }] }] }, '3.0'],
  [{}, undefined],
])('a walk of two rounds against %j has %s rounds to spare', (limit, spare) => {
  const walk = { map: 'A-B-C', objectives: [{ kind: 'reach', sections: ['C'] }] }
  expect(marginsOf({ ...walk, ...limit })['Rounds to spare']).toBe(spare)
})

test('a game that has ended keeps its last figure, and games of any length merge in any order', () => {
  const job = jobOf(lockpick(3, 4))
  const whole = tallyOf(job, 40)
  const singles = Array.from({ length: 40 }, (_, first) => playBatch(job, { first, count: 1 }))
  expect(singles.reduce(mergeTallies)).toEqual(whole)
  expect(singles.reduceRight(mergeTallies)).toEqual(whole)

  const [, { inWins, inLosses }] = analyst.tension!(job, whole).charts
  const ticks = whole.winsByRound.reduce((all, wins, round) => all + wins * (round - 1), 0)
  expect(inLosses).toEqual([0, 1, 2, 3, 4])
  expect(inWins.at(-1)).toBeCloseTo(ticks / whole.won)
})
