import { RESULTS, roll, type Die, type Pool, type Result } from '../../../base/dice/roll'
import { listed, quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import type { Attribute } from '../model/schema'
import type { Listener, Roll } from './events'
import { OFF_MAP, put, type ActionContext } from './game'

export const narrator = (context: ActionContext): Listener | undefined =>
  context.terse ? undefined : context.report

const NO_THROWS: Die[][] = []

export function rollDice(context: ActionContext, attribute: Attribute, pool: Pool): Roll {
  const { game } = context
  // Only a game that is being recorded has anyone to show the faces to.
  const throws = context.recorded ? [] : undefined
  // The dice are thrown even when overruled, so a replay shows the faces that the players saw.
  const thrown = roll(pool, game.mission.dice, game.random, throws)
  const entry = context.forced?.shift()
  const result = entry === undefined ? thrown : forcedResult(entry, pool)
  context.recorded?.push(result)
  return { attribute, pool, result, throws: throws && result === thrown ? throws : NO_THROWS }
}

function forcedResult(entry: string, pool: Pool): Result {
  const result = RESULTS.find((each) => each === entry)
  if (!result) {
    throw new Refusal(`A roll must be ${listed(RESULTS, 'or')}, not ${quoted(entry)}.`)
  }
  return result === 'critical' && pool.white === 0 ? 'success' : result
}

/** Where a grenade that missed `aim` lands. */
export function scatter(context: ActionContext, aim: number): number {
  const { routes, random, mission } = context.game
  const joined = routes.joined(aim)
  if (joined.length === 0) return aim
  const { ids } = mission.board
  const drawn = joined[random.below(joined.length)]
  const entry = context.forced?.shift()
  const lands = entry === undefined ? drawn : joined.find((section) => ids[section] === entry)
  if (lands === undefined) {
    const places = joined.map((section) => ids[section])
    throw new Refusal(
      `A grenade that misses ${ids[aim]} lands in ${listed(places, 'or')}, not ${quoted(entry!)}.`,
    )
  }
  context.recorded?.push(ids[lands])
  return lands
}

export function hurt(context: ActionContext, creature: number, damage: number, by?: number): void {
  const { health } = context.game
  const amount = Math.min(damage, health[creature])
  health[creature] -= amount
  context.report?.({ kind: 'damage', creature, amount, health: health[creature], by })
  if (health[creature] === 0) defeat(context, creature)
}

export function defeat({ game, report }: ActionContext, creature: number): void {
  report?.({ kind: 'defeat', creature, section: game.section[creature] })
  game.health[creature] = 0
  put(game, creature, OFF_MAP)
}

export function raiseTracker(context: ActionContext, tracker: number, amount: number): void {
  const { game } = context
  const value = Math.max(0, game.trackers[tracker] + amount)
  const change = value - game.trackers[tracker]
  game.trackers[tracker] = value
  if (change !== 0) narrator(context)?.({ kind: 'tracker', tracker, change, value })
}
