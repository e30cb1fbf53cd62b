// What blocks a line of sight: walls and closed doors.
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
import type { LevelMap } from './schema'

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

const indexed = (segments: readonly Segment[]) =>
  new SpatialIndex(segments, (segment) => [grown(boundsOf(segment), TOUCH)])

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

/** A test of whether the line between two points is clear of every wall and closed door. */
export function sightTest(map: LevelMap): (a: Point, b: Point) => boolean {
  const centres = new Map(map.sections.toReversed().map((section) => [section.id, section]))
  const walls = (map.walls ?? []).flatMap((wall) => segmentsOf(wall.map(pointOf)))
  const wallsIn = indexed(walls)
  const doors = map.links.flatMap(({ between, state, via = [] }) => {
    const [from, to] = between.map((id) => centres.get(id))
    if (state !== 'closed' || !from || !to || from === to) return []
    return doorAcross([from, ...via.map(pointOf), to], wallsIn)
  })
  const barriers = indexed([...walls, ...doors])
  return (a, b) =>
    !stretchesOf([a, b]).some((area) => barriers.find(area, (barrier) => meet(a, b, barrier)))
}
