// One spell of practice. It is measured in games and in outcomes looked at, never in time, so that
// the same seed learns the same thing on any machine.
import type { Knowledge, Practice } from '../../../../simulation/analyst'
import { gameSeed } from '../../../../simulation/runner'
import { difference, type Share } from '../../../../simulation/statistics'
import { MOST_ROUNDS } from '../../../../simulation/tally'
import type { Mission } from '../../engine/game'
import { apply, startGame } from '../../engine/round'
import type { Bot } from '../bot'
import { newSquares, newWeights } from './evaluator'
import { TUNE } from './features'
import { memoryOf, practisedBot, type Memory } from './practised'
import { solved } from './solver'
import { Trainer, type Training } from './trainer'

const EFFORTS = {
  full: { spells: 10, games: 800, trials: 200, solving: 1 },
  brief: { spells: 3, games: 400, trials: 100, solving: 0.1 },
}
/** A spell ends early on a level so large that its games come to this many creatures' rounds. */
const MOST_WORK_A_GAME = 300
/** The solver looks at this many outcomes in the time that 100,000 standard games take for one decision each. */
const SOLVING = { perDecision: 200_000, least: 1_500_000, most: 8_000_000 }
/** The dice of practice are no scored game's: those have the top bits of their seeds clear. */
const PRACTICE_DICE = 2 ** 44

interface Progress extends Training {
  spellsDone: number
  mostRounds: number
  /** It began from knowledge that already did as well as the standard bot. */
  isWarm: boolean
}

interface Trial extends Share {
  decisions: number
  longestWin: number
}

export function practiseOn(
  mission: Mission,
  standard: Bot,
  { seed, knowledge }: { seed: number; knowledge?: Knowledge },
  isBrief: boolean,
  sofar?: Practice,
): Practice {
  const effort = EFFORTS[isBrief ? 'brief' : 'full']
  const size = mission.creatures.length
  const seedOf = (game: number) => gameSeed(seed, game) + PRACTICE_DICE

  /** Each version meets the same dice. */
  function trial(memory: Memory): Trial {
    const bot = practisedBot(mission, memory, standard)
    const total = { won: 0, games: 0, decisions: 0, longestWin: 0 }
    for (let work = 0; total.games < effort.trials && work < effort.trials * MOST_WORK_A_GAME;) {
      const game = startGame(mission, seedOf(-++total.games))
      bot.begin(0)
      for (; game.outcome === 'playing' && game.round <= MOST_ROUNDS; total.decisions++)
        apply({ game }, bot.decide(game))
      work += size * game.round
      if (game.outcome !== 'won') continue
      total.won++
      total.longestWin = Math.max(total.longestWin, game.round)
    }
    return total
  }

  function begin(): Practice {
    const first = trial({})
    const { perDecision, least, most } = SOLVING
    const budget = Math.min(most, Math.max(least, (perDecision * first.decisions) / first.games))
    const positions = solved(mission, budget * effort.solving)
    if (positions) return { ...scored({ positions }, trial({ positions })), share: 1 }

    const { learned } = memoryOf(knowledge)
    const mostRounds = Math.min(MOST_ROUNDS, Math.max(40, Math.ceil(1.5 * first.longestWin)))
    const known = learned && trial({ learned: { ...learned, mostRounds } })
    const isWarm = !!known && known.won / known.games >= first.won / first.games
    const weights = learned?.weights.slice() ?? newWeights()
    const progress: Progress = {
      weights,
      averaged: weights.slice(),
      squares: newSquares(),
      spellsDone: 0,
      mostRounds,
      isWarm,
    }
    const best = isWarm
      ? scored({ learned: { ...learned!, mostRounds } }, known)
      : scored({}, first)
    return { ...best, share: 0, progress }
  }

  if (!sofar) return begin()
  const progress = sofar.progress as Progress
  const { spellsDone, mostRounds, isWarm } = progress
  const trainer = new Trainer(mission, standard, progress)
  const mostWork = effort.games * MOST_WORK_A_GAME
  for (let games = 0, work = 0, done = 0; done < 1;) {
    const share = (spellsDone + done) / effort.spells
    const teaching = isWarm ? 0 : Math.max(0, 1 - share / TUNE.teach)
    const first = isWarm ? TUNE.tau / 2 : TUNE.tau
    trainer.bot.curiosity = first * (TUNE.tau1 / first) ** share
    work +=
      size * trainer.play(seedOf(spellsDone * effort.games + games), teaching, mostRounds).round
    if (++games % 20 === 0) trainer.average(TUNE.avg)
    done = Math.max(games / effort.games, work / mostWork)
  }
  const memory = { learned: { weights: progress.averaged.slice(), mostRounds } }
  const score = trial(memory)
  return {
    ...(isImprovement(sofar, score) ? scored(memory, score) : sofar),
    share: (spellsDone + 1) / effort.spells,
    progress: { ...progress, spellsDone: spellsDone + 1 },
  }
}

/** More practice is taken to help, unless the trial says clearly that it has not. The standard bot must be matched. */
function isImprovement({ best, score: before }: Practice, after: Share): boolean {
  const { change, interval } = difference(before, after)
  return memoryOf(best).learned ? change + interval[1] >= 0 : change >= 0
}

function scored(memory: Memory, { won, games }: Share): Pick<Practice, 'best' | 'score'> {
  const numbers =
    memory.positions ?? new Int32Array((memory.learned?.weights ?? newWeights()).buffer)
  const id = numbers.reduce((hash, number) => (Math.imul(hash, 31) + number) | 0, 0)
  return { best: { id, isSolved: !!memory.positions, memory }, score: { won, games } }
}
