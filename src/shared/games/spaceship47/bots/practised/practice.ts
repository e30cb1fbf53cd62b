// Practice, in spells of several hundred games. It is measured in games and in work done, never in time, so that
// the same seed learns the same thing on any machine.
import type { Knowledge, Practice } from '../../../../simulation/analyst'
import { gameSeed } from '../../../../simulation/runner'
import { difference, type Share } from '../../../../simulation/statistics'
import { MOST_ROUNDS } from '../../../../simulation/tally'
import type { Mission } from '../../engine/game'
import { apply, startGame } from '../../engine/round'
import type { Bot } from '../bot'
import { newSquares, newWeights } from './evaluator'
import { memoryOf, practisedBot, type Memory } from './practised'
import { solved } from './solver'
import { Trainer, type Training } from './trainer'

/** `solving` is a share of the solver's allowance. */
const EFFORTS = {
  full: { spells: 10, games: 900, trials: 150, solving: 1 },
  brief: { spells: 3, games: 700, trials: 100, solving: 0.2 },
}
/** Rounds times creatures. Where games come to more than this, fewer are played. */
const MOST_WORK_A_GAME = 400
/** Outcomes that the solver may look at: nearly the time of 100,000 standard games, by the decisions in each. */
const SOLVING = { perDecision: 200_000, least: 4_000_000, most: 8_000_000 }
/** The share of practice that is skipped, if what was known already plays as well as the standard bot. */
const HEAD_START = 0.35
/** Past errors slow a weight's learning. After an edit, only this share of them is kept. */
const KEPT_SQUARES = 0.3
/** A scored game's seed is below 2 ** 32, so none has been practised on. */
const PRACTICE_SEEDS = 2 ** 44

interface Progress extends Training {
  /** How far on it started, from 0 to 1. */
  from: number
  spells: number
  spellsDone: number
  mostRounds: number
}

interface Trial extends Share {
  decisions: number
  longestWin: number
}

export class Practiser {
  private readonly effort

  constructor(
    private readonly mission: Mission,
    private readonly standard: Bot,
    private readonly seed: number,
    isBrief: boolean,
  ) {
    this.effort = EFFORTS[isBrief ? 'brief' : 'full']
  }

  /** Solves the level if it can. If not, the best so far is the standard bot, or what was known. */
  begin(knowledge: Knowledge | undefined): Practice {
    const first = this.trial({})
    const { perDecision, least, most } = SOLVING
    const allowed = Math.max(least, (perDecision * first.decisions) / first.games)
    const positions = solved(this.mission, Math.min(most, allowed) * this.effort.solving)
    if (positions) return { ...scored({ positions }, this.trial({ positions })), share: 1 }

    const mostRounds = Math.min(MOST_ROUNDS, Math.max(40, Math.ceil(1.5 * first.longestWin)))
    const old = memoryOf(knowledge).learned
    const known = old && { learned: { ...old, mostRounds } }
    const score = known && this.trial(known)
    const isAhead = !!score && score.won > 0 && difference(first, score).change >= 0
    const from = isAhead ? HEAD_START : 0
    const progress: Progress = {
      weights: old?.weights.slice() ?? newWeights(),
      averaged: old?.weights.slice() ?? newWeights(),
      squares: old?.squares.map((square) => square * KEPT_SQUARES) ?? newSquares(),
      from,
      spells: Math.round(this.effort.spells * (1 - from)),
      spellsDone: 0,
      mostRounds,
    }
    return { ...(isAhead ? scored(known!, score) : scored({}, first)), share: 0, progress }
  }

  /** It changes the `progress` that it is given. */
  goOn(sofar: Practice): Practice {
    const progress = sofar.progress as Progress
    const { from, spells, spellsDone, mostRounds, averaged, squares } = progress
    const trainer = new Trainer(this.mission, this.standard, progress)
    this.repeat(this.effort.games, (game, done) => {
      const seed = this.seedOf(spellsDone * this.effort.games + game)
      return trainer.play(seed, from + ((1 - from) * (spellsDone + done)) / spells, mostRounds)
    })
    const memory = { learned: { weights: averaged.slice(), squares: squares.slice(), mostRounds } }
    const score = this.trial(memory)
    return {
      ...(isImprovement(sofar, score) ? scored(memory, score) : sofar),
      share: ++progress.spellsDone / spells,
      progress,
    }
  }

  /** Each version meets the same dice. */
  private trial(memory: Memory): Trial {
    const bot = practisedBot(this.mission, memory, this.standard)
    const total = { won: 0, games: 0, decisions: 0, longestWin: 0 }
    this.repeat(this.effort.trials, () => {
      const game = startGame(this.mission, this.seedOf(-++total.games))
      bot.begin(0)
      for (; game.outcome === 'playing' && game.round <= MOST_ROUNDS; total.decisions++)
        apply({ game }, bot.decide(game))
      if (game.outcome === 'won') {
        total.won++
        total.longestWin = Math.max(total.longestWin, game.round)
      }
      return game.round
    })
    return total
  }

  /** Plays that many games, or fewer if they are long or crowded. `play` returns the game's rounds. */
  private repeat(games: number, play: (game: number, done: number) => number): void {
    for (let game = 0, work = 0, done = 0; done < 1; game++) {
      work += this.mission.creatures.length * play(game, done)
      done = Math.max(game + 1, work / MOST_WORK_A_GAME) / games
    }
  }

  private seedOf(game: number): number {
    return gameSeed(this.seed, game) + PRACTICE_SEEDS
  }
}

/** More practice is taken to help, unless the trial says clearly that it has not. The standard bot must be matched. */
function isImprovement({ best, score: before }: Practice, after: Share): boolean {
  const { change, interval } = difference(before, after)
  return change + (memoryOf(best).learned ? (interval[1] - change) * 0.7 : 0.02) >= 0
}

function scored(memory: Memory, { won, games }: Share): Pick<Practice, 'best' | 'score'> {
  const numbers =
    memory.positions ?? new Int32Array((memory.learned?.weights ?? newWeights()).buffer)
  const id = numbers.reduce((hash, number) => (Math.imul(hash, 31) + number) | 0, 0)
  return { best: { id, isSolved: !!memory.positions, memory }, score: { won, games } }
}
