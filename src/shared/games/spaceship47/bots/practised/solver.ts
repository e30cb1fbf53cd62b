// Perfect play, for a level small enough that every position can be looked at.
import { MOST_ROUNDS } from '../../../../simulation/tally'
import { choicesOf, type Choice } from '../../engine/choices'
import { copyGame } from '../../engine/copy'
import type { Game, Mission } from '../../engine/game'
import { startGame } from '../../engine/round'
import { END_PHASE } from '../bot'
import { Outcomes } from './outcomes'
import { PositionTable } from './position-table'

/** These only break ties, so that the party neither dawdles nor throws a Hero away. */
const COSTS = { fallenHero: 5e-4, round: 1e-5 }
/** A browser gives a worker a small stack, which overflows at a few times this depth. */
const MOST_STEPS_AHEAD = 200

export class TooLarge extends Error {}
class TooDeep extends Error {}

function valueAtEnd({ outcome, health, round, mission }: Game): number {
  if (outcome !== 'won') return 0
  let value = 1 - COSTS.round * round
  for (let hero = 0; hero < mission.heroCount; hero++)
    if (health[hero] === 0) value -= COSTS.fallenHero
  return value
}

export class Solver {
  /** How many outcomes it has looked at. */
  work = 0
  /** One for each step ahead. */
  private readonly outcomes: Outcomes[] = []
  private chosen = END_PHASE

  /** Past `mostWork`, its methods throw `TooLarge`. */
  constructor(
    readonly table = new PositionTable(),
    private readonly mostWork = Infinity,
  ) {}

  /** The chance that perfect play wins from here. */
  valueOf(game: Game): number {
    return this.inStages(() => this.valueAt(game, 0))
  }

  bestChoice(game: Game): Choice {
    this.inStages(() => this.search(game, 0))
    return this.chosen
  }

  /** When a search goes too deep, the position halfway down is solved first, and it starts again. */
  private inStages(search: () => number): number {
    for (;;) {
      try {
        return search()
      } catch (error) {
        if (!(error instanceof TooDeep)) throw error
        this.valueOf(copyGame(this.outcomes[MOST_STEPS_AHEAD / 2].game))
      }
    }
  }

  private valueAt(game: Game, depth: number): number {
    if (game.outcome !== 'playing' || game.round > MOST_ROUNDS) return valueAtEnd(game)
    const { table } = this
    const known = table.find(game)
    if (!Number.isNaN(known)) return known
    const { high, low } = table
    // Extra turns can lead back to this very position, which gains nothing.
    if (game.mission.usesFormat2) table.set(high, low, 0)
    let value = NaN
    try {
      return (value = Math.fround(this.search(game, depth)))
    } finally {
      // A search that is cut short leaves the position unknown.
      table.set(high, low, value)
    }
  }

  /** Once it is clear that the choice is worth no more than `toBeat`, it gives 0. */
  private valueAfter(game: Game, choice: Choice, depth: number, toBeat: number): number {
    if (depth > MOST_STEPS_AHEAD) throw new TooDeep()
    const outcomes = (this.outcomes[depth] ??= new Outcomes(game))
    let [value, chanceLeft] = [0, 1]
    outcomes.first(game, choice)
    do {
      if (++this.work > this.mostWork) throw new TooLarge()
      const { chance } = outcomes
      if (chance > 0) value += chance * this.valueAt(outcomes.game, depth + 1)
      chanceLeft -= chance
      if (value + chanceLeft <= toBeat) return 0
    } while (outcomes.next(game, choice))
    return value
  }

  private search(game: Game, depth: number): number {
    let [best, chosen] = [-1, END_PHASE]
    for (let hero = 0; hero < game.mission.heroCount; hero++) {
      for (const choice of choicesOf(game, hero)) {
        const value = this.valueAfter(game, choice, depth, best)
        if (value <= best) continue
        best = value
        chosen = choice
      }
    }
    // Doing nothing is better than doing something pointless.
    const ending = this.valueAfter(game, END_PHASE, depth, best - 1e-6)
    this.chosen = ending >= best - 1e-7 ? END_PHASE : chosen
    return Math.max(best, ending)
  }
}

/** The value of every position, unless that takes more than `mostWork`. */
export function solved(mission: Mission, mostWork: number): Int32Array | undefined {
  const start = startGame(mission, 0)
  if (roughSizeOf(start) > mostWork) return undefined
  const solver = new Solver(new PositionTable(), mostWork)
  try {
    solver.valueOf(start)
    return solver.table.entries
  } catch (error) {
    if (error instanceof TooLarge) return undefined
    throw error
  }
}

/** The ways that the Heroes can stand, and that everyone can be hurt. It spares a try that is bound to fail. */
function roughSizeOf({ mission: { creatures, heroCount, board } }: Game): number {
  const ways = creatures.map(
    ({ health }, at) => 1 + health * (at < heroCount ? board.ids.length : 1),
  )
  return 5 * ways.reduce((all, each) => all * each, 1)
}
