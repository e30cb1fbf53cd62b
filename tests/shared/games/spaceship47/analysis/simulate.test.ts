import { sum } from '@shared/base/lists'
import { playBatch, recordGame } from '@shared/games/spaceship47/analysis/analyst'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { RULES } from '@shared/games/spaceship47/engine/play'
import { startGame } from '@shared/games/spaceship47/engine/round'
import { simulate } from '@shared/simulation/simulate'
import { examplesOf, mergeTallies } from '@shared/simulation/tally'
import { describe, expect, test } from 'vitest'
import { jobOf, poolOf, SKIRMISH, tallyOf } from '../../../../support/analysis'

const ALONE = { map: 'A B', heroes: { Ines: { health: 4, weapons: [] } } }

test('a level with no choices is counted exactly', () => {
  const job = jobOf({
    ...ALONE,
    objectives: [{ kind: 'survive', rounds: 9 }],
    events: [
      { repeat: true, then: [{ damage: 2, sections: ['A'] }] },
      { when: { round: 5 }, then: [{ say: 'Too late' }] },
    ],
  })
  const tally = tallyOf(job, 10)
  expect(tally).toMatchObject({
    games: 10,
    won: 0,
    lost: 10,
    stalled: 0,
    decisions: 40,
    firstLoss: { 2: 0 },
    lossCauses: { 'The whole party is defeated.': 10 },
    unmet: [10],
    visited: [10, 0],
    hurt: [40, 0],
    fallen: [10, 0],
    taken: [40],
    defeats: [10],
    hazardDamage: 40,
    fired: [10, 0],
  })
  expect(tally.lossesByRound[2]).toBe(10)
})

test('a game that cannot end stalls after 200 rounds', () => {
  expect(tallyOf(jobOf(ALONE), 2)).toMatchObject({ stalled: 2, lost: 0, decisions: 800 })
})

describe.each(['standard', 'random'] as const)('with the %s bot', (bot) => {
  const job = jobOf(SKIRMISH, { bot })

  test('the totals agree', () => {
    const it = tallyOf(job, 200)
    expect(it.won + it.lost + it.stalled).toBe(200)
    expect([sum(it.winsByRound), sum(it.lossesByRound)]).toEqual([it.won, it.lost])
    expect(sum(Object.values(it.lossCauses))).toBe(it.lost)
    expect(sum(it.taken)).toBeGreaterThan(0)
    expect(sum(it.dealt) + sum(it.friendlyFire) + it.hazardDamage).toBe(sum(it.taken))
    expect(sum(it.hurt)).toBe(sum(it.taken.slice(0, 2)))
    expect(sum(it.fallen)).toBe(sum(it.defeats.slice(0, 2)))
    expect(sum(it.weaponUses)).toBe(sum(it.attacks.slice(0, 2)))
    expect(sum(it.weaponDamage)).toBe(sum(it.dealt.slice(0, 2)))
    expect(sum(it.weaponKills)).toBe(sum(it.kills.slice(0, 2)))
  })

  test('batching changes nothing, and the seed does', async () => {
    const whole = tallyOf(job, 60)
    const halves = [30, 0].map((first) => playBatch(job, { first, count: 30 }))
    expect(mergeTallies(halves[0], halves[1])).toEqual(whole)
    expect(await simulate(poolOf(3), job, 60)).toEqual(whole)
    expect(tallyOf({ ...job, seed: 2 }, 60)).not.toEqual(whole)
  })

  test('a recorded game replays, on any dice, to the end that was counted', () => {
    for (let number = 0; number < 30; number++) {
      const game = startGame(compileMission(job.level), 999)
      for (const action of recordGame(job, number).actions) RULES.perform(game, action, () => {})
      const tally = playBatch(job, { first: number, count: 1 })
      expect(game.outcome).toBe(tally.won ? 'won' : 'lost')
      expect((tally.won ? tally.winsByRound : tally.lossesByRound)[game.round]).toBe(1)
    }
  })
})

test('the examples are a middling win, a middling loss and the shortest game', () => {
  const tally = {
    ...tallyOf(jobOf(ALONE), 0),
    winsByRound: [0, 0, 1, 5, 1],
    lossesByRound: [0, 1, 0, 0, 4],
    firstWin: { 2: 7, 3: 0, 4: 9 },
    firstLoss: { 1: 5, 4: 2 },
  }
  expect(examplesOf(tally)).toEqual({ typicalWin: 0, typicalLoss: 2, shortest: 5 })
})
