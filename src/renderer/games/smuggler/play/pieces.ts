// The ship and the routes of loads, as they lie on the star map.
import type { Script } from '@renderer/features/play/animation'
import { boundsOf, grown, partWay, plus, type Point } from '@shared/base/geometry'
import { unique } from '@shared/base/lists'
import { clipped, counted } from '@shared/base/text'
import type { Note, Screen } from '@shared/drawing/map-drawing'
import type { Figure } from '@shared/drawing/shapes'
import { drawShip } from '@shared/games/smuggler/drawing/signs'
import { phaseOf, type Game } from '@shared/games/smuggler/engine/game'
import type { Route } from '@shared/games/smuggler/engine/scenario'
import type { Level } from '@shared/games/smuggler/model/schema'

export function placeOf({ scenario }: Game, system: number): Point {
  const { x, y } = scenario.systems[system]
  return { x, y }
}

export const pathOf = (game: Game, route: Route): Point[] => route.map((it) => placeOf(game, it))

export const hasStarted = (game: Game) => !game.stack.some(({ at }) => at === 'start')

export const routesOf = (game: Game): Figure[] =>
  game.loads.map(({ route }) => {
    const points = pathOf(game, route)
    return {
      bounds: grown(boundsOf(points), 4),
      shapes: [{ kind: 'line', points, stroke: 'caution', weight: 4, dash: [3, 6] }],
    }
  })

/** The ship stands beside its system. */
export const piecesOf = (game: Game, shipAt = placeOf(game, game.at)): Figure[] =>
  hasStarted(game) ? [drawShip(plus(shipAt, { x: 21, y: -1 }))] : []

/** The scenario without the start and the errands that are behind the captain, whose tags then go. */
export function leftToDo(game: Game): Level {
  const { level } = game.scenario
  const deliveries = level.goal.deliveries?.flatMap((it, at) => {
    if (game.delivered.includes(at)) return []
    return game.loads.some(({ delivery }) => delivery === at) ? { ...it, from: '' } : it
  })
  return {
    ...level,
    start: hasStarted(game) ? {} : level.start,
    goal: { ...level.goal, deliveries },
  }
}

/** What a game adds to the systems' names: Wanted counters, and after any `flags`, the loads due. */
export function notesOn(game: Game, flags: Note[]): Partial<Screen> {
  const due = unique(game.loads.map(({ to }) => to)).map((section): Note => {
    const names = game.loads.filter(({ to }) => to === section).map(({ name }) => name)
    const text = names.length > 1 ? counted(names.length, 'load') : clipped(names[0], 20)
    return { section, text, paint: 'caution' }
  })
  return {
    taken: piecesOf(game).map(({ bounds }) => bounds),
    badges: game.wanted.flatMap((count, section): Note[] =>
      count > 0 ? [{ section, text: `W${count}`, paint: 'danger' }] : [],
    ),
    flags: [...flags, ...due],
  }
}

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
