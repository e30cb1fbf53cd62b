// What blocks a line of sight: walls, and the doors of links and of walls.
import {
  around,
  boundsOf,
  distance,
  grown,
  halfWay,
  nearestOn,
  pointOf,
  segmentsOf,
  type Point,
} from '../base/geometry'
import { SpatialIndex, stretchesOf } from '../base/spatial-index'
import type { LevelMap, Link, Opening, Wall } from './schema'

type Segment = [Point, Point]

/** Far below a file's tenth of a millimetre, and far above rounding error. */
const TOUCH = 1e-6
/** Of a door that stands in no wall. */
const DOOR_WIDTH = 40
/** How far from its middle a door looks for the sides of its doorway. */
const DOOR_REACH = 100

/** 1 or -1 for the two sides of the line from `a` through `b`, and 0 on it. */
function sideOf(a: Point, b: Point, { x, y }: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const cross = dx * (y - a.y) - dy * (x - a.x)
  return Math.abs(cross) <= TOUCH * (Math.abs(dx) + Math.abs(dy)) ? 0 : Math.sign(cross)
}

/** For segments whose boxes meet. Touching counts, or sight would leak through a wall's corner. */
const meet = (a: Point, b: Point, [c, d]: Segment) =>
  sideOf(a, b, c) * sideOf(a, b, d) <= 0 && sideOf(c, d, a) * sideOf(c, d, b) <= 0

const areasOf = (segment: Segment) => [grown(boundsOf(segment), TOUCH)]

export const indexed = (segments: readonly Segment[]) => new SpatialIndex(segments, areasOf)

export const wallsAsSegments = (walls: readonly Wall[] = []): Segment[] =>
  walls.flatMap((wall) => segmentsOf(wall.map(pointOf)))

const spanOf = ({ ends: [from, to] }: Opening): Segment => [pointOf(from), pointOf(to)]

/** Gives a link's way from centre to centre, which is empty if it joins no two sections. */
function linkPaths({ sections }: LevelMap): (link: Link) => Point[] {
  const centres = new Map(sections.toReversed().map((section) => [section.id, section]))
  return ({ between, via = [] }) => {
    const [from, to] = between.map((id) => centres.get(id))
    return from && to && from !== to ? [from, ...via.map(pointOf), to] : []
  }
}

/** Gives the doors and windows that a link passes through. */
export function openingsCrossed(map: LevelMap): (link: Link) => Opening[] {
  if (!map.openings?.length) return () => []
  const pathOf = linkPaths(map)
  const openings = new SpatialIndex(map.openings, (it) => areasOf(spanOf(it)))
  return (link) =>
    segmentsOf(pathOf(link)).flatMap(([a, b]) =>
      [...openings.all(boundsOf([a, b]))].filter((it) => meet(a, b, spanOf(it))),
    )
}

/** A door stretches from its link's middle to the nearest wall on each side, if it has both. */
function doorAcross(path: Point[], walls: SpatialIndex<Segment>): Segment[] {
  const { point: middle, direction } = halfWay(path)
  const ahead = { x: middle.x + direction.x, y: middle.y + direction.y }
  const nearby = [...walls.all(around(middle, 2 * DOOR_REACH))]
    .map((wall) => nearestOn(wall, middle))
    .filter((point) => distance(point, middle) <= DOOR_REACH)
    .sort((a, b) => distance(a, middle) - distance(b, middle))
  const posts = [1, -1].flatMap(
    (side) => nearby.find((point) => sideOf(middle, ahead, point) === side) ?? [],
  )
  if (posts.length === 2) return segmentsOf([posts[0], middle, posts[1]])
  const edge = (by: number) => ({ x: middle.x - direction.y * by, y: middle.y + direction.x * by })
  return [[edge(DOOR_WIDTH / 2), edge(-DOOR_WIDTH / 2)]]
}

/**
 * A test of whether the line between two points is clear of every wall and closed door. A door in a
 * wall is closed and a window is clear, unless the links through it say otherwise.
 */
export function sightTest(map: LevelMap): (a: Point, b: Point) => boolean {
  const walls = wallsAsSegments(map.walls)
  const [wallsIn, pathOf, crossedBy] = [indexed(walls), linkPaths(map), openingsCrossed(map)]
  const isShut = new Map<Opening, boolean>()
  const doors = map.links.flatMap((link) => {
    const [isClosed, crossed] = [link.state === 'closed', crossedBy(link)]
    for (const it of crossed) isShut.set(it, isClosed && (isShut.get(it) ?? true))
    const path = isClosed && crossed.length === 0 ? pathOf(link) : []
    return path.length > 0 ? doorAcross(path, wallsIn) : []
  })
  const shut = (map.openings ?? []).filter((it) => isShut.get(it) ?? it.kind === 'door')
  const barriers = indexed([...walls, ...doors, ...shut.map(spanOf)])
  return (a, b) =>
    !stretchesOf([a, b]).some((area) => barriers.find(area, (barrier) => meet(a, b, barrier)))
}
