import { RESULTS, roll, type Die, type Pool, type Result } from '../../../base/dice/roll'
import { listed, quoted } from '../../../base/text'
import { Refusal } from '../../../play/rules'
import type { Attribute } from '../model/schema'
import type { Listener, Roll } from './events'
import type { ActionContext } from './game'

export const narrator = (context: ActionContext): Listener | undefined =>
  context.terse ? undefined : context.report

const NO_THROWS: Die[][] = []

export function rollDice(context: ActionContext, attribute: Attribute, pool: Pool): Roll {
  const { game, assume } = context
  if (assume) return { attribute, pool, result: assume.roll(pool), throws: NO_THROWS }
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

/**
 * The number of one of those entries, at random unless the action says which. One may be listed
 * several times, to make it likelier. `rule` begins the refusal of any other.
 */
export function pickEntry(
  context: ActionContext,
  entries: readonly string[],
  rule: () => string,
): number {
  if (context.assume) return context.assume.pick(entries)
  const drawn = context.game.random.below(entries.length)
  const entry = context.forced?.shift()
  const picked = entry === undefined ? drawn : entries.indexOf(entry)
  if (picked < 0) throw new Refusal(`${rule()}, not ${quoted(entry!)}.`)
  context.recorded?.push(entries[picked])
  return picked
}

/** Where a grenade that missed `aim` lands. */
export function scatter(context: ActionContext, aim: number): number {
  const { routes, mission } = context.game
  const joined = routes.joined(aim)
  if (joined.length === 0) return aim
  const { ids } = mission.board
  const places = joined.map((section) => ids[section])
  const rule = () => `A grenade that misses ${ids[aim]} lands in ${listed(places, 'or')}`
  return joined[pickEntry(context, places, rule)]
}

export function raiseTracker(context: ActionContext, tracker: number, amount: number): void {
  const { game } = context
  const value = Math.max(0, game.trackers[tracker] + amount)
  const change = value - game.trackers[tracker]
  game.trackers[tracker] = value
  if (change !== 0) narrator(context)?.({ kind: 'tracker', tracker, change, value })
}
