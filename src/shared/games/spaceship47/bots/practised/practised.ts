import type { Knowledge } from '../../../../simulation/analyst'
import type { Mission } from '../../engine/game'
import { startGame } from '../../engine/round'
import type { Bot } from '../bot'
import { LearnedBot } from './learned-bot'
import { PositionTable } from './position-table'
import { Solver, TooLarge } from './solver'

/** With neither, practice has found nothing better than the standard bot's way. */
export interface Memory {
  /** Every position of a solved level. */
  positions?: Int32Array
  learned?: Learned
}

export interface Learned {
  weights: Float32Array
  /** It has seen no game go on longer. */
  mostRounds: number
}

/** For a position that a designer has set up, which the solved game never comes to. */
const MOST_WORK_A_CHOICE = 1_000_000

export const memoryOf = (knowledge: Knowledge | undefined) => (knowledge?.memory ?? {}) as Memory

/** Where its knowledge runs out, it plays as `standard` does. */
export function practisedBot(mission: Mission, { positions, learned }: Memory, standard: Bot): Bot {
  if (positions) return perfectBot(new PositionTable(positions), standard)
  if (!learned) return standard
  const bot = new LearnedBot(startGame(mission, 0), learned.weights)
  return {
    begin(seed) {
      bot.begin(seed)
      standard.begin(seed)
    },
    decide: (game) => (game.round > learned.mostRounds ? standard : bot).decide(game),
  }
}

function perfectBot(table: PositionTable, standard: Bot): Bot {
  const solver = new Solver(table, MOST_WORK_A_CHOICE)
  return {
    begin: (seed) => standard.begin(seed),
    decide(game) {
      try {
        solver.work = 0
        // Where nothing can win, it is more telling to see a party try.
        return solver.valueOf(game) > 0 ? solver.bestChoice(game) : standard.decide(game)
      } catch (error) {
        if (error instanceof TooLarge) return standard.decide(game)
        throw error
      }
    },
  }
}
