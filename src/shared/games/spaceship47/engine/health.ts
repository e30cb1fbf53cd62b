// Damage, hits, healing and the statuses that bear on them.
import type { Status } from '../model/schema'
import { OFF_MAP, scopeOf, type ActionContext, type Blow, type Game } from './game'
import { countOf, put } from './position'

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
  const { length } = game.mission.statuses
  if (length > 0) game.statuses.fill(0, creature * length, (creature + 1) * length)
}

export function heal({ game, report }: ActionContext, creature: number, most: number): void {
  const amount = Math.min(most, game.mission.creatures[creature].health - game.health[creature])
  if (amount === 0) return
  game.health[creature] += amount
  report?.({ kind: 'heal', creature, amount, health: game.health[creature] })
}

export function setCount(context: ActionContext, creature: number, status: number, count: number) {
  const { game } = context
  const change = count - countOf(game, creature, status)
  if (change === 0) return
  game.statuses[creature * game.mission.statuses.length + status] = count
  context.report?.({ kind: 'status', creature, status, change, count })
}

/** Each status of a creature's that lasts that long loses one. */
export function wearOff(context: ActionContext, creature: number, lasts: Status['lasts']): void {
  const { statuses } = context.game.mission
  for (let status = 0; status < statuses.length; status++) {
    const count = countOf(context.game, creature, status)
    if (count > 0 && statuses[status].lasts === lasts)
      setCount(context, creature, status, count - 1)
  }
}

/** What a hit would do to a creature, given its statuses. */
export function damageTo(game: Game, victim: number, damage: number, type: string | undefined) {
  const { statuses } = game.mission
  for (let status = 0; status < statuses.length; status++) {
    const { damageType, vulnerable, resist } = statuses[status]
    if (countOf(game, victim, status) > 0 && (!damageType || damageType === type))
      damage += vulnerable - resist
  }
  return Math.max(0, damage)
}

/** The damage of a weapon or of an enemy's attack, and all that follows from it. */
export function hit(
  context: ActionContext,
  by: number,
  victim: number,
  damage: number,
  blow: Blow,
): void {
  const { game } = context
  if (!game.mission.usesFormat2) return hurt(context, victim, damage, by)
  const scope = scopeOf(game, by, victim)
  const dealt = damageTo(game, victim, damage, blow.damageType)
  if (dealt !== damage)
    context.report?.({ kind: 'armour', creature: victim, change: dealt - damage })
  hurt(context, victim, dealt, by)
  wearOff(context, victim, 'hit')
  blow.onHit?.(context, scope)
}

/** A creature takes the damage of its statuses. Says whether there was any. */
export function endTurn(context: ActionContext, creature: number): boolean {
  const { game } = context
  const { statuses } = game.mission
  let isHurt = false
  for (let status = 0; status < statuses.length; status++) {
    if (statuses[status].damage === 0 || countOf(game, creature, status) === 0) continue
    context.report?.({ kind: 'suffering', creature, status })
    hurt(context, creature, statuses[status].damage)
    isHurt = true
  }
  wearOff(context, creature, 'turn')
  return isHurt
}
