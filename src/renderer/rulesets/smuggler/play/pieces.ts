// The ship, the Wanted counters and the routes of loads, as they lie on the star map.
import type { Figure } from '@shared/drawing/shapes'
import { boundsOf, grown, partWay, type Point } from '@shared/map/geometry'
import { drawShip, drawWanted, shipPlace, wantedPlace } from '@shared/rulesets/smuggler/drawing'
import { phaseOf, type Game } from '@shared/rulesets/smuggler/engine/game'
import type { Route } from '@shared/rulesets/smuggler/engine/lanes'
import type { Script } from '../../../play/animation'

export function placeOf({ scenario }: Game, system: number): Point {
  const { x, y } = scenario.systems[system]
  return { x, y }
}

export const pathOf = (game: Game, route: Route): Point[] => route.map((it) => placeOf(game, it))

const hasStarted = (game: Game) => !game.stack.some(({ at }) => at === 'start')

export const routesOf = (game: Game): Figure[] =>
  game.loads.map(({ route }) => {
    const points = pathOf(game, route)
    return {
      bounds: grown(boundsOf(points), 4),
      shapes: [{ kind: 'line', points, stroke: 'caution', weight: 4, dash: [3, 6] }],
    }
  })

export const piecesOf = (game: Game, shipAt = placeOf(game, game.at)): Figure[] => [
  ...game.wanted.flatMap((count, system) =>
    count > 0 ? drawWanted(count, wantedPlace(placeOf(game, system))) : [],
  ),
  ...(hasStarted(game) ? [drawShip(shipPlace(shipAt))] : []),
]

/** The ship glides to where it now is, by way of `via` if it was sent that way. */
export function scriptOf(before: Game, game: Game, via: readonly string[] = []): Script {
  const stops = via.map((id) => game.scenario.board.indexOf.get(id)!)
  const passed = stops.includes(game.at) ? stops.slice(0, stops.indexOf(game.at)) : stops
  const path = pathOf(game, [before.at, ...passed, game.at])
  let shipAt = path[0]
  const glide = {
    milliseconds: 350 * (path.length - 1),
    show: (share: number) => ((shipAt = partWay(path, share).point), []),
  }
  const hasMoved = before.at !== game.at && phaseOf(before) !== 'start'
  return { beats: hasMoved ? [glide] : [], pieces: () => piecesOf(game, shipAt) }
}
