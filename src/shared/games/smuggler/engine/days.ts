// The order of a day, on the ground and in flight.
import { rewardText } from '../model/words'
import { action, lose, result, type ActionContext } from './context'
import { next, rollOn, systemNameOf, type Pending } from './game'
import { addWanted, deliver, markLate } from './loads'
import type { Route } from './scenario'
import { activityOf, cannotMove, inPort, meets, onPlanet, rewardOn } from './ship'

export const ASTEROIDS: Pending = { at: 'roll', roll: { for: 'asteroids' } }

export function morning({ game, report }: ActionContext): void {
  game.heat = 0
  game.portRepairs = 0
  const near = game.ship === 'adrift' ? 'Dead in Space near ' : ''
  report?.({ kind: 'day', text: `Day ${game.round}: ${near}${systemNameOf(game)}` })
  next(game, { at: 'plan' }, { at: 'costs' }, { at: 'night' })
}

export function work({ game }: ActionContext): void {
  for (const member of game.crew) {
    const activity = activityOf(game, member)
    game.tasks[member] = activity === 'rest' ? undefined : activity
  }
  if (inPort(game)) next(game, { at: 'work' }, rollOn('portEncounter'), rollOn('portEntanglement'))
  else if (onPlanet(game)) next(game, { at: 'work' }, rollOn('wildernessEncounter'))
  else next(game, { at: 'work' })
}

export function fly(context: ActionContext, route: Route): void {
  const { game, report } = context
  const stops = route.length > 1 ? route.slice(1) : route
  report?.(
    action(`The ship flies to ${stops.map((it) => systemNameOf(game, it)).join(', then ')}.`),
  )
  const fugitives = game.crew.filter((member) => game.scenario.crew[member].fugitive)
  if (game.ship === 'landed') addWanted(context, [game.at], fugitives.length)
  game.ship = 'flying'
  next(game, route.length > 1 ? { at: 'leg', route, index: 1 } : { at: 'approach' })
}

/** Ends the journey if the drives have failed. */
function isStranded({ game, report }: ActionContext): boolean {
  if (!cannotMove(game)) return false
  game.ship = 'adrift'
  report?.(result(`The ship is Dead in Space near ${systemNameOf(game)}.`))
  return true
}

export function leg(context: ActionContext, route: Route, index: number): void {
  if (isStranded(context)) return
  const { game } = context
  game.at = route[index]
  const { hazard } = game.scenario.systems[game.at]
  const isLast = index === route.length - 1
  next(game, isLast ? { at: 'approach' } : { at: 'leg', route, index: index + 1 })
  if (hazard) next(game, hazard === 'asteroid-belt' ? ASTEROIDS : { at: 'daring' })
  else if (isLast) next(game, rollOn('spaceEncounter'))
}

export function approach(context: ActionContext): void {
  if (!isStranded(context)) next(context.game, rollOn('spaceEntanglement'), { at: 'landing' })
}

export function landing(context: ActionContext): void {
  if (isStranded(context)) return
  context.game.ship = 'landed'
  context.report?.(action(`The ship arrives at ${systemNameOf(context.game)}.`))
  deliver(context)
}

export function loseDays(context: ActionContext, days: number): void {
  const { game } = context
  const last = game.scenario.level.days
  const day = game.round + days
  game.round = Math.min(day, last)
  if (day > last) return lose(context, 'time')
  context.report?.(result(`It is now day ${day}.`))
  markLate(context, day)
}

export function night(context: ActionContext): void {
  const { game } = context
  markLate(context, game.round + 1)
  if (game.ship === 'landed' && game.scenario.goal.every((part) => meets(game, part)))
    return win(context)
  if (game.round >= game.scenario.level.days) return lose(context, 'time')
  game.round++
  next(game, { at: 'morning' })
}

function win({ game, report }: ActionContext): void {
  const { points = 0, credits = 0 } = rewardOn(game) ?? {}
  game.outcome = 'won'
  game.points += points
  game.credits += credits
  report?.({
    kind: 'end',
    text: `The scenario is won on day ${game.round}, earning ${rewardText({ points, credits })}.`,
  })
}
