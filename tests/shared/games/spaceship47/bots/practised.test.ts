import { createBot } from '@shared/games/spaceship47/bots/bots'
import { Evaluator, MOMENTS, newWeights } from '@shared/games/spaceship47/bots/practised/evaluator'
import { LearnedBot } from '@shared/games/spaceship47/bots/practised/learned-bot'
import { Outcomes } from '@shared/games/spaceship47/bots/practised/outcomes'
import { Solver } from '@shared/games/spaceship47/bots/practised/solver'
import { copyGame, overwrite } from '@shared/games/spaceship47/engine/copy'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import { practise } from '@shared/simulation/practice'
import { simulate } from '@shared/simulation/simulate'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { jobOf, lockpick, poolOf } from '../../../../support/analysis'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { solvedLevels } from '../../../../support/solved'
import { missionOf } from '../../../../support/table'
import { playOut, winRate } from './play-out'
import { clock, reach } from './puzzles'

const pool = poolOf(1)
const PRACTISED = { bot: 'practised' }
const perfectRate = (mission) => new Solver().valueOf(startGame(mission, 1))
const SOME_WEIGHTS = newWeights().map((_, at) => Math.sin(at) / 20)

/** The positions of a random game, each with the choice made there. */
function* stepsOf(level) {
  const mission = compileMission(level)
  const [game, bot] = [startGame(mission, 1), createBot('random', mission)]
  while (game.outcome === 'playing' && game.round < 5) {
    const choice = bot.decide(game)
    yield { game, choice }
    apply({ game }, choice)
  }
}

const onAnyLevel = (check) => fc.assert(fc.property(arbitraryLevel, check), { numRuns: 40 })

describe('the solver', () => {
  it.each([2, 11, 18])('agrees with a separate search of solved level %i', (number) => {
    const { level, perfect } = solvedLevels()[number]
    expect(perfectRate(compileMission(level))).toBeCloseTo(perfect, 3)
  })

  it('weighs a table’s rows and a tactic’s chance', () => {
    const mission = missionOf({
      map: 'A-B',
      enemies: { Guard: { section: 'B', tactics: [{ chance: 2, then: [{ lose: 'Seen.' }] }] } },
      events: [{ when: { round: 2 }, then: [{ roll: [[{ win: 'Out.' }], [], []] }] }],
      trackers: clock(2),
    })
    expect(perfectRate(mission)).toBeCloseTo((4 / 6) * (1 / 3), 3)
  })

  it('plays a small level perfectly, says so, and never reads the dice', async () => {
    const { level, perfect } = solvedLevels()[18]
    const { knowledge } = await practise(pool, { level, seed: 1, ...PRACTISED })
    const mission = compileMission(level)
    expect(knowledge.isSolved).toBe(true)
    const rate = winRate(mission, createBot('practised', mission, knowledge), 600)
    expect(Math.abs(rate - perfect)).toBeLessThan(0.05)
  })

  it('does not dawdle where there is no clock', async () => {
    const job = await practise(pool, jobOf({ objectives: reach('C') }, PRACTISED))
    expect((await simulate(pool, job, 5)).winsByRound[2]).toBe(5)
  })

  it('solves a game of many rounds in stages', () => {
    const mission = missionOf({
      map: 'A-B',
      events: [{ when: { round: 150 }, then: [{ roll: [[{ win: 'Out.' }], [], []] }] }],
      trackers: clock(150),
    })
    expect(perfectRate(mission)).toBeCloseTo(1 / 3, 2)
  })

  it('gives a known chance exactly', () => {
    expect(perfectRate(missionOf(lockpick(2, 3)))).toBeCloseTo(1 - (2 / 3) ** 3, 3)
  })
})

describe('on any level', () => {
  it('the outcomes of a choice have chances that add up to 1', () =>
    onAnyLevel((level) => {
      const totals = []
      for (const { game, choice } of stepsOf(level)) {
        const outcomes = new Outcomes(game)
        let [total, count] = [0, 0]
        outcomes.first(game, choice)
        do total += outcomes.chance
        while (++count < 300 && outcomes.next(game, choice))
        if (count < 300) totals.push(total)
      }
      expect(totals.filter((total) => Math.abs(total - 1) > 1e-9)).toEqual([])
    }))

  it('a game that is written over is the same as a copy', () =>
    onAnyLevel((level) => {
      let spare
      for (const { game } of stepsOf(level)) {
        overwrite((spare ??= copyGame(game)), game)
        const bare = { mission: 0, random: 0, routes: 0 }
        expect({ ...spare, ...bare, isSame: spare.routes === game.routes }).toEqual({
          ...game,
          ...bare,
          isSame: true,
        })
      }
    }))

  it('a position has the same value whatever was judged before it', () =>
    onAnyLevel((level) => {
      let kept, fresh
      for (const { game } of stepsOf(level)) {
        kept ??= [MOMENTS.moved, MOMENTS.acted].map(() => new Evaluator(game, SOME_WEIGHTS))
        fresh ??= new Evaluator(game, SOME_WEIGHTS)
        for (const [at, moment] of [MOMENTS.moved, MOMENTS.acted].entries()) {
          fresh.forget()
          expect(kept[at].settleOn(game, moment)).toBe(fresh.valueOf(game, moment))
        }
      }
    }))

  it('the learned bot makes only legal choices, and never reads the dice', () =>
    onAnyLevel((level) => {
      const mission = compileMission(level)
      const bot = new LearnedBot(startGame(mission, 0), SOME_WEIGHTS)
      const { outcome, round } = playOut(mission, bot, 1, 4)
      expect(outcome !== 'playing' || round > 1).toBe(true)
    }))
})

describe('practice on a level too large to solve', () => {
  // Nothing but experience can tell that the short way is deadly without the ward.
  const WARDED = {
    map: 'A-B-X',
    heroes: { Ines: { health: 999, weapons: [], powers: ['Hum', 'Pray'] } },
    enemies: { Statue: { section: 'X', health: 999 } },
    statuses: [{ name: 'Ward' }],
    powers: [
      { name: 'Hum', then: [{ say: 'Hm.' }] },
      { name: 'Pray', then: [{ status: 'Ward', on: 'self' }] },
    ],
    events: [
      {
        when: { heroIn: ['B'], not: { status: { name: 'Ward', on: 'heroes' } } },
        secret: true,
        then: [{ roll: [[{ lose: 'Cursed.' }], [{ lose: 'Cursed.' }], []] }],
      },
    ],
    objectives: reach('X'),
    trackers: clock(4),
  }
  const job = jobOf(WARDED, PRACTISED)
  const learning = practise(pool, job, { isBrief: true })
  const rateOf = async (job) => (await simulate(pool, job, 100)).won / 100

  it('learns what works', async () => {
    expect(await rateOf({ ...job, bot: 'standard' })).toBeLessThan(0.5)
    expect((await learning).knowledge.isSolved).toBe(false)
    expect(await rateOf(await learning)).toBe(1)
  })

  it('sees the worth of a turn gained, before it is taken', () => {
    const mission = missionOf({
      map: 'A-B',
      powers: [{ name: 'Rally', uses: 1, then: [{ extra: 2, on: 'self' }] }],
      heroes: { Ines: { powers: ['Rally'] } },
      enemies: { Guard: { section: 'B', health: 1 } },
      objectives: [{ kind: 'defeat' }],
    })
    const game = startGame(mission, 1)
    apply({ game }, { do: 'end-phase' })
    expect(new LearnedBot(game, newWeights()).decide(game)).toMatchObject({ do: 'power' })
  })

  it('gives the same games for any number of workers', async () => {
    const again = await practise(poolOf(3), job, { isBrief: true })
    expect(again.knowledge.id).toBe((await learning).knowledge.id)
    expect(await simulate(poolOf(3), again, 30)).toEqual(await simulate(pool, again, 30))
  })

  it('starts from what it knew before an edit, and gives the best so far when stopped', async () => {
    const edited = jobOf({ ...WARDED, map: 'Z-A-B-X', trackers: clock(5) }, PRACTISED)
    const [signal, shares] = [{ aborted: true }, []]
    const from = (await learning).knowledge
    const onProgress = (share) => shares.push(share)
    expect(await rateOf(await practise(pool, edited, { from, signal, onProgress }))).toBe(1)
    expect(Math.max(...shares)).toBeLessThan(1)
    expect(await rateOf(await practise(pool, edited, { signal }))).toBeLessThan(0.5)
  })
})
