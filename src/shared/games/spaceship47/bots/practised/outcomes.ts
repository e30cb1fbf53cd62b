import { odds, type Odds, type Pool, type Result } from '../../../../base/dice/roll'
import type { Choice } from '../../engine/choices'
import type { ActionContext, Assumptions, Game } from '../../engine/game'
import { copyGame, overwrite } from '../../engine/copy'
import { apply } from '../../engine/round'

/** More than there can be of one colour. */
const DICE = 32

/**
 * Goes through every way that a choice can turn out, by having the engine resolve it again and
 * again with each roll assumed. So it needs no rule of its own, and never sees a game's dice.
 */
export class Outcomes implements Assumptions {
  /** The game after the outcome in hand. */
  readonly game: Game
  chance = 1
  private readonly context: ActionContext
  private readonly knownOdds = new Map<number, Odds>()
  /** For each roll so far: the way that it went, and how many it could have gone. */
  private readonly taken: number[] = []
  private readonly ways: number[] = []
  private rolls = 0
  /** How many rolls go as `taken` says. Any later one goes its first way. */
  private settled = 0

  constructor(like: Game) {
    this.game = copyGame(like)
    this.context = { game: this.game, assume: this }
  }

  first(from: Game, choice: Choice): true {
    this.settled = 0
    return this.resolve(from, choice)
  }

  /** False when there is no other. */
  next(from: Game, choice: Choice): boolean {
    let roll = this.rolls - 1
    while (roll >= 0 && this.taken[roll] + 1 === this.ways[roll]) roll--
    if (roll < 0) return false
    this.taken[roll]++
    this.settled = roll + 1
    return this.resolve(from, choice)
  }

  roll(pool: Pool): Result {
    const { success, critical } = this.oddsOf(pool)
    const way = this.wayAmong(critical > 0 ? 3 : 2)
    this.chance *= way === 0 ? 1 - success : way === 1 ? success - critical : critical
    return way === 0 ? 'failure' : way === 1 ? 'success' : 'critical'
  }

  /** An entry that is listed several times is one way. */
  pick(entries: readonly string[]): number {
    const distinct = entries.filter((entry, at) => entries.indexOf(entry) === at)
    const picked = distinct[this.wayAmong(distinct.length)]
    const first = entries.indexOf(picked)
    this.chance *= (entries.lastIndexOf(picked) - first + 1) / entries.length
    return first
  }

  private resolve(from: Game, choice: Choice): true {
    overwrite(this.game, from)
    this.rolls = 0
    this.chance = 1
    apply(this.context, choice)
    return true
  }

  private wayAmong(ways: number): number {
    const roll = this.rolls++
    if (roll >= this.settled) this.taken[roll] = 0
    this.ways[roll] = ways
    return this.taken[roll]
  }

  private oddsOf(pool: Pool): Odds {
    const key = (pool.black * DICE + pool.white) * DICE + pool.red
    let known = this.knownOdds.get(key)
    if (!known) this.knownOdds.set(key, (known = odds(pool, this.game.mission.dice)))
    return known
  }
}
