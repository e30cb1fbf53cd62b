import { sum } from '@shared/base/lists'
import { valueAt } from '@shared/format/path'
import { adjustmentsOf } from '@shared/games/smuggler/analysis/adjustments'
import {
  playBatch,
  recordGame,
  SMUGGLER_ANALYST as analyst,
} from '@shared/games/smuggler/analysis/analyst'
import { compile, RULES, startGame } from '@shared/games/smuggler/engine/play'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { levelSchema } from '@shared/games/smuggler/model/schema'
import { reseeded } from '@shared/simulation/simulate'
import { examplesOf, mergeTallies } from '@shared/simulation/tally'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { csvOf, findingsOf, tune } from '../../../../support/rulesets'

const jobOf = (changes = {}, bot = 'standard') => ({
  level: { ...newLevel(), ...changes },
  bot,
  seed: 1,
})
const tallyOf = (job, count: number, first = 0) => playBatch(job, { first, count })
const TRADE = { number: 2, days: 12, start: {}, goal: { credits: 9000, smuggled: 1 }, rewards: [] }

/** Every day in port, and every flight, meets these effects. */
function meeting(...effects) {
  const table = {
    rows: [
      { to: 6, name: 'Trouble', effects },
      { from: 7, name: 'More', effects },
    ],
  }
  const ids = ['portEncounter', 'wildernessEncounter', 'spaceEncounter']
  return { ...newLevel().tables, ...Object.fromEntries(ids.map((id) => [id, table])) }
}

function replayed(job, number: number) {
  const { seed, actions } = recordGame(job, number)
  const game = startGame(compile(job.level), seed)
  const log: string[] = []
  const purse = [game.credits]
  for (const action of actions) {
    const day = game.round
    RULES.perform(game, action, ({ text }) => log.push(text))
    purse[day] = game.credits
  }
  return { game, log, purse }
}

test.each(['standard', 'random'])('the %s bot’s games do not depend on those before', (bot) => {
  const job = jobOf(TRADE, bot)
  const whole = tallyOf(job, 30)
  // Another job in between makes the bot start afresh.
  const parts = [20, 0, 10].map((first) => (tallyOf(jobOf(), 1), tallyOf(job, 10, first)))
  expect(parts.reduce(mergeTallies)).toEqual(whole)
})

test.each(['standard', 'random'])('the counts are those of the %s bot’s games, replayed', (bot) => {
  const job = jobOf(TRADE, bot)
  const tally = tallyOf(job, 30)
  const games = Array.from({ length: 30 }, (_, number) => replayed(job, number))
  const times = (pattern) => games.flatMap(({ log }) => log).filter((it) => pattern.test(it)).length
  const won = games.filter(({ game }) => game.outcome === 'won')
  const lost = games.filter(({ game }) => game.outcome === 'lost')
  expect([tally.won, tally.lost]).toEqual([won.length, lost.length])
  expect(tally.blasterFights).toBe(times(/^Blaster fight, turn 1:/))
  expect(tally.shipBattles).toBe(times(/^Ship battle, turn 1:/))
  expect(tally.loadsDelivered).toBe(times(/^Delivered: /))
  expect(tally.lostToTime).toBe(times(/^The days ran out/))
  expect(tally.lostToTime + sum(tally.deaths)).toBe(tally.lost)
  expect(sum(tally.wanted)).toBe(sum(games.flatMap(({ game }) => game.wanted)))

  expect(tally.creditsInLosses[1]).toBe(sum(lost.map(({ purse }) => purse[1])))
  expect(tally.creditsInWins.at(-1)).toBe(sum(won.map(({ game }) => game.credits)))
  const gained = sum(games.map(({ game, purse }) => game.credits - purse[0]))
  expect(sum(Object.values(tally.earned)) - sum(Object.values(tally.spent))).toBe(gained)
})

test('credits are put down to their source, and leave out the reward', () => {
  const tables = meeting({ kind: 'credits', amount: 5000 })
  const rewards = [{ byDay: 1, points: 1, credits: 777 }]
  const tally = tallyOf(jobOf({ ...TRADE, days: 1, goal: { credits: 2000 }, tables, rewards }), 10)
  expect(tally.won).toBeGreaterThan(0)
  expect(tally.rewarded).toEqual([tally.won])
  expect(tally.earned.windfalls % 5000).toBe(0)
  expect(tally.earned).toMatchObject({ cargo: 0, contraband: 0, passage: 0 })
  expect(tallyOf(jobOf(TRADE), 10).earned.contraband).toBeGreaterThan(0)
})

test('a loss names the goal that was missed, or what killed the captain', () => {
  const poor = jobOf({ ...TRADE, days: 2, goal: { credits: 900_000, repaired: true } })
  const tally = tallyOf(poor, 30)
  expect(
    tally.lossCauses['The days ran out before the captain could hold 900,000 credits.'],
  ).toBeGreaterThan(20)
  expect(findingsOf(poor, tally)).toContainEqual({
    text: expect.stringContaining('The hardest goal is to hold 900,000 credits'),
    evidence: `${tally.lostToTime} of 30 lost games.`,
    path: ['goal', 'credits'],
  })
  expect(Object.keys(tallyOf(jobOf({ days: 1 }), 10).lossCauses)).toContain(
    'The days ran out before the ship was fully repaired.',
  )
  const causes = (effect) =>
    Object.keys(tallyOf(jobOf({ ...TRADE, tables: meeting(effect) }), 10).lossCauses)
  expect(causes({ kind: 'troopers', amount: 30 })).toContain('The captain died in a blaster fight.')
  expect(causes({ kind: 'kill' }).join()).toContain('The captain died after a roll on the table')
})

test('typical games end as they say, and findings and the CSV are of the scenario', () => {
  const job = jobOf(TRADE)
  const tally = tallyOf(job, 60)
  const { typicalWin, typicalLoss } = examplesOf(tally)
  expect(replayed(job, typicalWin!).game.outcome).toBe('won')
  expect(replayed(job, typicalLoss!).game.outcome).toBe('lost')
  for (const { path = [] } of findingsOf(job, tally)) expect(valueAt(job.level, path)).toBeDefined()
  const csv = csvOf([{ job, tally }])
  expect(csv).toContain(`,day,0,credits held in wins,${1000 * tally.won}\r\n`)
  expect(csv).toContain(`,system,Aurelane,games visited,${tally.visited[0]}\r\n`)
  expect(csv).not.toMatch(/NaN|undefined/)
})

test('every step of every adjustment gives a scenario that can be saved and played', () => {
  const goal = { repaired: true, credits: 8000, smuggled: 2, wanted: 0 }
  const { level } = jobOf({ goal, start: { ...newLevel().start, credits: 250 } })
  const changes = ([1, -1] as const).map((way) =>
    adjustmentsOf(level, way).map((adjustment) => {
      for (let steps = 1; steps <= adjustment.steps; steps++) {
        const adjusted = levelSchema.parse(adjustment.apply(steps).level)
        expect(adjusted).not.toEqual(level)
        expect(analyst.blockers(adjusted)).toEqual([])
        expect(adjusted.rewards.at(-1)!.byDay).toBe(adjusted.days)
      }
      return adjustment.apply(1).change
    }),
  )
  expect(changes).toEqual([
    [
      'Lower the days allowed from 20 to 19',
      'Raise the goal from 8,000 to 8,200 credits',
      'Raise the loads of contraband to deliver from 2 to 3',
      'Lower the credits granted at the start from 250 to 150',
      'Start with Secret Hold Damaged',
    ],
    [
      'Raise the days allowed from 20 to 21',
      'Lower the goal from 8,000 to 7,800 credits',
      'Lower the loads of contraband to deliver from 2 to 1',
      'Raise the Wanted counters that may be left from 0 to 1',
      'Raise the credits granted at the start from 250 to 350',
      'Start with Cockpit in working order',
    ],
  ])
  expect(adjustmentsOf({ ...level, number: 2 }, -1).map(({ kind }) => kind)).not.toContain(
    'the damage at the start',
  )
})

test('tuning reaches its target though the first few games flatter every change', async () => {
  const job = jobOf()
  const none = tallyOf(job, 0)
  const screening = reseeded(job, 2).seed
  const play = async ({ level, seed }, { first, count }) => {
    const harm = 0.02 * (20 - level.days) + 0.05 * (level.start.damaged.length - 5)
    const chance = 0.71 - harm - (seed === screening ? 0.09 : 0)
    const won = Math.round(chance * (first + count)) - Math.round(chance * first)
    return { ...none, games: count, won, lost: count - won }
  }
  const [best] = (await tune({ size: 1, play }, job, 0.5)).proposals
  expect(best.reachesTarget).toBe(true)
  expect(Math.abs(best.won - 500)).toBeLessThanOrEqual(30)
})

test('results outlast moving a system, but not a change to the rules', () => {
  const level = newLevel()
  const after = (edit) => analyst.sameRules(level, produce(level, edit))
  expect(after((it) => void (it.map.sections[0].x += 10))).toBe(true)
  expect(after((it) => void (it.map.sections[0].blockade = true))).toBe(false)
  expect(after((it) => void (it.tables.cargo.rows[0].to -= 1))).toBe(false)
})

test('the what-ifs take away a crew member who is often aboard, and a blockade', () => {
  const level = produce(newLevel(), (it) => void (it.map.sections[2].blockade = true))
  const tally = { ...tallyOf(jobOf(), 0), games: 10 }
  tally.aboard[1] = tally.visited[2] = tally.visited[0] = 9
  const [[crew], [blockade]] = analyst.whatIfs({ ...jobOf(), level }, tally)
  expect([crew.premise, blockade.premise]).toEqual([
    'Without Ratchet,',
    'Without the blockade at Cinder Quay,',
  ])
  expect(crew.variant()!.crew).toEqual(level.crew.toSpliced(1, 1))
  expect(blockade.variant()).toEqual(newLevel())
})
