// Each part of a deck as shapes: floors, bulkheads, glass, rails and catwalks.
import {
  along,
  around,
  boundsOf,
  centreOf,
  distance,
  grown,
  type Point,
  type Rect,
} from '../../base/geometry'
import { memoizeEach, memoizeLatest } from '../../base/memoize'
import {
  chained,
  intersectionOf,
  lengthened,
  strip,
  stroked,
  type Segment,
} from '../../base/polygons'
import type { Look } from '../../map/schema'
import { CORRIDOR } from '../link'
import { inLook } from '../look'
import { pathOfLines, type Figure, type Shape, type Style } from '../shapes'
import type { Corridor } from './cells'
import { drawFloor } from './floors'
import { octagonOf, ringOf, widened } from './octagon'
import type { DeckRoom } from './plan'
import { SIGHT_WIDTH, type Walls } from './walls'

const WALL = 3
const CATWALK = 15

const drawn = (lines: Point[][], closed: boolean, style: Style): Shape[] =>
  lines.length > 0 ? [pathOfLines(lines, closed, style)] : []

/** Points along a segment, about that far apart, with its ends. */
function spaced([a, b]: Segment, spacing: number): Point[] {
  const count = Math.ceil(distance(a, b) / spacing)
  return Array.from({ length: count + 1 }, (_, at) => along(a, b, at / count))
}

export function wallShapes({ solid, glass }: Pick<Walls, 'solid' | 'glass'>, look: Look): Shape[] {
  const lines = chained(solid)
  const panes = glass.map((it) => strip(it, WALL))
  return inLook(look, [
    ...drawn(lines, false, { stroke: 'shade', weight: 9, opacity: 0.1, detail: true }),
    ...drawn(lines, false, { stroke: 'bulkhead', weight: look === 'blueprint' ? 1.8 : WALL }),
    ...drawn(panes, true, { fill: 'screen', stroke: 'bulkhead', weight: 0.7 }),
  ])
}

/** A glazed shaft through the hull. It reaches under the floors at its ends, which it may meet aslant. */
function shaftGlass(exposed: Segment[], look: Look): Shape[] {
  const shafts = exposed.map((it) => lengthened(it, SIGHT_WIDTH))
  const glints = shafts.flatMap(([a, b]) =>
    spaced([a, b], 22)
      .slice(1, -1)
      .flatMap(({ x, y }) => [
        [
          { x: x - 4.5, y: y + 2.5 },
          { x: x + 1.5, y: y - 3.5 },
        ],
        [
          { x: x - 0.5, y: y + 2.5 },
          { x: x + 3, y: y - 1 },
        ],
      ]),
  )
  const isLineArt = look === 'blueprint'
  const panes = shafts.map((it) => strip(it, SIGHT_WIDTH))
  return [
    ...drawn(
      panes,
      true,
      isLineArt ? { fill: 'card', stroke: 'blueprint', weight: 0.25 } : { fill: 'glass' },
    ),
    ...drawn(glints, false, {
      stroke: isLineArt ? 'blueprint' : 'linen',
      weight: isLineArt ? 0.3 : 0.8,
      detail: true,
    }),
  ]
}

export function railShapes(rails: Segment[], look: Look): Shape[] {
  const posts = rails
    .flatMap((it) => spaced(it, 14))
    .map((centre): Shape => {
      const style = { fill: 'metalDark', stroke: 'outline', weight: 0.4, detail: true } as const
      return { kind: 'circle', ...centre, radius: 1.5, ...style }
    })
  const bars = rails.map((it) => strip(it, 1.8))
  return inLook(look, [
    ...drawn(bars, true, { fill: 'hazard', stroke: 'outline', weight: 0.4 }),
    ...posts,
  ])
}

/** In an open shaft, each section stands on a platform, and each link is a catwalk. */
export function catwalkShapes(
  { floor, cards }: DeckRoom,
  corridors: Corridor[],
  look: Look,
): Shape[] {
  const walks = corridors.map(({ path }) => intersectionOf(stroked([path], CATWALK), floor))
  const platforms = cards.map(({ bounds }) => ringOf(widened(octagonOf(bounds), 4)))
  // Each has its own edge, since two that cross do not join.
  return inLook(
    look,
    [...walks, platforms].flatMap((it) =>
      drawn(it, true, { fill: 'floor', stroke: 'outline', weight: 0.8 }),
    ),
  )
}

/** Keeps a figure for as long as its part and the look are the same. */
export function drawer<Thing extends object>(draw: (thing: Thing, look: Look) => Figure) {
  const drawerFor = memoizeLatest((look: Look) => memoizeEach((thing: Thing) => draw(thing, look)))
  return (things: readonly Thing[], look: Look) => drawerFor(look)(things)
}

/** As small as can be, since the canvas paints again all that a changed figure covers. */
const boundsRound = (segments: Segment[], margin: number, { part }: Walls): Rect =>
  segments.length > 0 ? grown(boundsOf(segments.flat()), margin) : around(centreOf(part.bounds), 0)

export const drawWalls = drawer((walls: Walls, look) => ({
  bounds: boundsRound([...walls.solid, ...walls.glass], WALL, walls),
  shapes: wallShapes(walls, look),
}))

export const drawShafts = drawer((walls: Walls, look) => ({
  bounds: boundsRound(walls.exposed, 1.5 * SIGHT_WIDTH, walls),
  shapes: shaftGlass(walls.exposed, look),
}))

/** One that is only a doorway lies wholly under its rooms. */
export const drawCorridors = drawer((walls: Walls, look) => {
  const { part, solid, glass, exposed } = walls
  const shown = [...solid, ...glass, ...exposed]
  const style = { fill: look === 'blueprint' ? 'card' : 'floor' } as const
  return {
    bounds: boundsRound(shown, CORRIDOR / 2, walls),
    shapes: shown.length > 0 && 'floor' in part ? [pathOfLines(part.floor, true, style)] : [],
  }
})

export const drawRooms = drawer(({ floor, bounds, kind }: DeckRoom, look) => ({
  bounds,
  shapes: drawFloor(floor, kind, look),
}))
