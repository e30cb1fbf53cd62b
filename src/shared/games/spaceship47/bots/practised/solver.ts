// Perfect play, for a level small enough that every position can be looked at.
import { MOST_ROUNDS } from '../../../../simulation/tally'
import { choicesOf, type Choice } from '../../engine/choices'
import type { Game, Mission } from '../../engine/game'
import { startGame } from '../../engine/round'
import { END_PHASE } from '../bot'
import { Outcomes } from './outcomes'
import { PositionTable } from './position-table'

/** These only break ties, so that the party neither dawdles nor throws a Hero away. */
const COSTS = { fallenHero: 5e-4, round: 1e-5 }
/** Deeper than this, the stack might overflow. */
const MOST_STEPS_AHEAD = 1400

export class TooLarge extends Error {}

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
  valueOf(game: Game, depth = 0): number {
    if (game.outcome !== 'playing' || game.round > MOST_ROUNDS) return valueAtEnd(game)
    const { table } = this
    const known = table.find(game)
    if (!Number.isNaN(known)) return known
    const { high, low } = table
    // Extra turns can lead back to this very position, which gains nothing.
    if (game.mission.isElaborate) table.set(high, low, 0)
    const value = Math.fround(this.search(game, depth))
    table.set(high, low, value)
    return value
  }

  /** Once it is clear that the choice is worth no more than `toBeat`, it gives 0. */
  valueAfter(game: Game, choice: Choice, depth = 0, toBeat = -1): number {
    if (depth > MOST_STEPS_AHEAD) throw new TooLarge()
    const outcomes = (this.outcomes[depth] ??= new Outcomes(game))
    let [value, chanceLeft] = [0, 1]
    outcomes.first(game, choice)
    do {
      if (++this.work > this.mostWork) throw new TooLarge()
      const { chance } = outcomes
      if (chance > 0) value += chance * this.valueOf(outcomes.game, depth + 1)
      chanceLeft -= chance
      if (value + chanceLeft <= toBeat) return 0
    } while (outcomes.next(game, choice))
    return value
  }

  bestChoice(game: Game): Choice {
    this.search(game, 0)
    return this.chosen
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
