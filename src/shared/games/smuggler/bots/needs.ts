// What the goal still asks for, and how much time there is for it.
import type { Game } from '../engine/game'
import { meets, totalWanted } from '../engine/ship'

export function best<Item>(items: readonly Item[], worthOf: (item: Item) => number) {
  let found: { item: Item; worth: number } | undefined
  for (const item of items) {
    const worth = worthOf(item)
    if (!found || worth > found.worth) found = { item, worth }
  }
  return found
}

export const sum = <Item>(items: readonly Item[], valueOf: (item: Item) => number): number =>
  items.reduce((total, item) => total + valueOf(item), 0)

/** Today included. */
export const daysLeft = ({ scenario, round }: Game): number => scenario.level.days - round + 1

export const lacking = ({ scenario, tally }: Game, key: 'smuggled' | 'troopers' | 'fighters') =>
  Math.max(0, (scenario.level.goal[key] ?? 0) - tally[key])

export const creditsLacking = ({ scenario, credits }: Game): number =>
  Math.max(0, (scenario.level.goal.credits ?? 0) - credits)

/** Below zero, it is how many more counters the goal allows. */
export const wantedOver = (game: Game): number =>
  totalWanted(game) - (game.scenario.level.goal.wanted ?? Infinity)

export const needsRun = (game: Game): boolean => !meets(game, { key: 'run' })

export const deliveriesLeft = ({ scenario, delivered }: Game): number[] =>
  scenario.deliveries.flatMap((_, delivery) => (delivered.includes(delivery) ? [] : delivery))

/** A guess at the days to spare. */
export const slackOf = (game: Game): number =>
  daysLeft(game) -
  2.3 * deliveriesLeft(game).length -
  2.5 * lacking(game, 'smuggled') -
  0.8 * (lacking(game, 'troopers') + lacking(game, 'fighters')) -
  creditsLacking(game) / 1500 -
  (needsRun(game) ? 3 : 0) -
  (game.scenario.level.goal.endAt ? 1 : 0)
