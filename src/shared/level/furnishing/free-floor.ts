// The parts of a deck on which furniture may not stand, and the stretches that are left.
import {
  along,
  boundsOf,
  grown,
  minus,
  passage,
  segmentsOf,
  turnedAbout,
  type Point,
  type Rect,
} from '../../base/geometry'
import { edgesOf, strip, type Segment } from '../../base/polygons'
import { SpatialIndex } from '../../base/spatial-index'
import type { Deck } from '../../drawing/deck/deck'
import { sightLinesOf } from '../../drawing/deck/walls'
import { CORRIDOR } from '../../drawing/link'
import type { MapDrawing } from '../../drawing/map-drawing'
import { cornersOf, type Frame } from '../../drawing/shapes'

/** A convex outline. */
export type Obstacle = Point[]
export type Stretch = [from: number, to: number]

/** In millimetres: from a wall's middle to what stands against it, and the clear floor round a mark. */
export const [WALL_GAP, MARK_GAP] = [2.6, 1.2]
const [LINK_WIDTH, SIGHT_WIDTH, WINDOW_WIDTH] = [16, 2, 22]

export const obstaclesOf = (outlines: Obstacle[]) =>
  new SpatialIndex(outlines, (it) => [boundsOf(it)])

export const wallObstacles = (walls: Segment[]): Obstacle[] =>
  walls.map((ends) => strip(ends, 2 * WALL_GAP - 0.2))

/** The rules' marks, the walls, and the ways through them. */
export function fixedObstacles(drawing: MapDrawing, deck: Deck): Obstacle[] {
  const links = drawing.links.filter((it) => it !== undefined)
  const roomOf = new Map(deck.rooms.flatMap((room) => room.cards.map((card) => [card, room])))
  const marks = [
    ...drawing.cards,
    ...drawing.labels,
    ...(drawing.captions ?? []),
    ...links.flatMap(({ art, signs }) => [art ?? [], signs ?? []].flat()),
  ]
  return [
    ...marks.map(({ bounds }) => cornersOf(grown(bounds, MARK_GAP))),
    ...links.flatMap(({ path, from, to }) => {
      const width = roomOf.get(from) === roomOf.get(to) ? LINK_WIDTH : CORRIDOR
      return segmentsOf(path).map((ends) => strip(ends, width))
    }),
    ...wallObstacles([...deck.walls.flatMap(({ solid }) => solid), ...deck.rails]),
    ...deck.walls.flatMap(({ glass }) => glass.map((ends) => strip(ends, WINDOW_WIDTH))),
  ]
}

export const sightObstacles = ({ cards, cardOf }: MapDrawing): Obstacle[] =>
  sightLinesOf(cards, cardOf).map(({ ends }) => strip(ends, SIGHT_WIDTH))

/** The stretches of a frame's width in which nothing lies, over all its height. */
export function freeStretches(
  band: Frame,
  obstacles: readonly SpatialIndex<Obstacle>[],
): Stretch[] {
  const area = boundsOf(cornersOf(band))
  const endless: Rect = { x: -1e6, y: 0, width: 2e6, height: band.height }
  const taken = obstacles
    .flatMap((index) => [...index.all(area)])
    .flatMap((outline) => {
      const own = outline.map((it) => minus(turnedAbout(it, band, -(band.rotation ?? 0)), band))
      const within = edgesOf([own]).flatMap(
        ([a, b]) => passage(a, b, endless)?.map((share) => along(a, b, share)) ?? [],
      )
      return within.length > 0 ? boundsOf(within) : []
    })
    .sort((a, b) => a.x - b.x)
  const free: Stretch[] = []
  let from = 0
  for (const { x, width } of [...taken, { x: band.width, width: 0 }]) {
    if (Math.min(x, band.width) > from) free.push([from, Math.min(x, band.width)])
    from = Math.max(from, x + width)
  }
  return free
}
