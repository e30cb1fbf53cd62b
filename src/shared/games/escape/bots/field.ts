// What the rest of the game should cost from each space, by the cheapest way.
import { linkBetween } from '../../../map/board'
import { isGuarded, type Game } from '../engine/game'
import { otherEnd } from '../engine/station'
import { chanceToBeat, fireAt, GOING_LAST, leastDuelCost, TURN, type Kit } from './risks'

/** A move covers about this many spaces, so the Hero stops on one in so many. */
const STRIDE = 4
export const STEP = TURN / STRIDE
/** About how many attacks it costs to stop in an enemy's view and then get away. */
export const PASSING_ATTACKS = 0.75

export type Field = Float64Array

/** A space, and what the game costs from there on. */
export type Source = [space: number, cost: number]

export function fireOver(game: Game, kit: Kit): Field {
  const fire = new Float64Array(game.station.board.ids.length)
  for (let space = 0; space < fire.length; space++) fire[space] = fireAt(game, kit, space)
  return fire
}

/** The way may lead through blast doors and enemies, at the cost of opening or defeating them. */
export function spread(game: Game, kit: Kit, fire: Field, sources: readonly Source[]): Field {
  const { station, layout } = game
  const costs = new Float64Array(fire.length).fill(Infinity)
  // For a Hero who is there already, and so is past the risk of being attacked first.
  const fights = costs.slice()
  const queue: number[] = []
  const waiting = new Uint8Array(fire.length)
  const offer = (space: number, cost: number) => {
    if (!(cost < costs[space])) return
    costs[space] = cost
    if (!waiting[space]) queue.push(space)
    waiting[space] = 1
  }
  const doors = station.blastDoors.filter(({ link }) => layout.isClosed(link))

  for (const [space, cost] of sources) offer(space, cost)
  // An array's loop takes in what is added on the way.
  for (const to of queue) {
    waiting[to] = 0
    const cost = costs[to]
    if (isGuarded(game, to)) {
      const enemy = station.enemyAt[to]
      for (const { space, distance } of layout.inView(to)) {
        const fight = leastDuelCost(game, kit, { enemy, distance, fire: fire[space] })
        fights[space] = Math.min(fights[space], cost + distance * STEP + fight)
        offer(space, fights[space] + GOING_LAST * fire[space])
      }
    } else {
      const entering = cost + STEP + (fire[to] * PASSING_ATTACKS) / STRIDE
      for (const from of layout.beside[to])
        if (layout.steps[from].includes(to)) offer(from, entering)
    }
    for (const { ends, target } of doors) {
      if (!ends.includes(to)) continue
      const from = otherEnd(ends, to)
      if (linkBetween(station.board, from, to)!.wrongWay) continue
      offer(from, cost + STEP + (TURN + fire[from]) / chanceToBeat(game, kit.wounds, target))
    }
  }
  return costs.map((cost, space) => Math.min(cost, fights[space]))
}
