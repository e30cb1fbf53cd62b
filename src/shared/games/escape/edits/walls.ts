import {
  along,
  around,
  boundsOf,
  distance,
  distanceToSegment,
  pointOf,
  segmentsOf,
  type Point,
} from '../../../base/geometry'
import { SpatialIndex } from '../../../base/spatial-index'
import { SPACE } from '../../../drawing/card'
import { append, setField, unlessEmpty } from '../../../format/edits'
import { cornerAt } from '../../../map/edits'
import type { Wall } from '../../../map/schema'
import { SPACING } from '../model/presets'
import type { Level } from '../model/schema'

type Segment = [Point, Point]

const HALF = SPACING / 2
/** Less than this, in millimetres, is nothing. */
const SLACK = 0.5

/** The share of the way along the first segment at which the second meets it. */
function crossing([a, b]: Segment, [c, d]: Segment): number | undefined {
  const cross = (x: number, y: number, u: number, v: number) => x * v - y * u
  const turn = cross(b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y)
  const share = cross(c.x - a.x, c.y - a.y, d.x - c.x, d.y - c.y) / turn
  const other = cross(c.x - a.x, c.y - a.y, b.x - a.x, b.y - a.y) / turn
  return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? share : undefined
}

function cutWall(wall: Wall, way: Segment): Wall[] {
  const parts: Wall[] = [wall.slice(0, 1)]
  segmentsOf(wall.map(pointOf)).forEach(([a, b], at) => {
    const [share, length] = [crossing([a, b], way), distance(a, b)]
    if (share === undefined) return void parts.at(-1)!.push(wall[at + 1])
    const [from, to] = [share * length - HALF, share * length + HALF]
    if (from > SLACK) parts.at(-1)!.push(cornerAt(along(a, b, from / length)))
    parts.push([...(to < length - SLACK ? [cornerAt(along(a, b, to / length))] : []), wall[at + 1]])
  })
  return parts.length === 1 ? [wall] : parts.filter((part) => part.length > 1)
}

/** Opens a gap, one space wide, wherever one of those ways crosses a wall. */
export function withDoorways(level: Level, ways: readonly Segment[]): Level {
  const { walls } = level.map
  if (!walls?.length) return level
  const cut = ways.reduce((before, way) => before.flatMap((wall) => cutWall(wall, way)), walls)
  return setField(level, ['map', 'walls'], unlessEmpty(cut))
}

const indexOf = (segments: readonly Segment[]) =>
  new SpatialIndex(segments, (segment) => [boundsOf(segment)])

/** Puts a wall on each side of each space, but where there is one already or a link leads out. */
export function wallIn(level: Level): Level {
  const { sections, links, walls = [] } = level.map
  const centres = new Map(sections.map((section) => [section.id, section]))
  const ways = indexOf(
    links.flatMap(({ between, via = [] }) => {
      const [from, to] = between.map((id) => centres.get(id))
      return from && to ? segmentsOf([from, ...via.map(pointOf), to]) : []
    }),
  )
  const spaces = indexOf(sections.map((section) => [section, section]))
  const built = indexOf(walls.flatMap((wall) => segmentsOf(wall.map(pointOf))))

  const sides: Segment[] = []
  for (const { x, y } of sections) {
    const [left, top, right, bottom] = [x - HALF, y - HALF, x + HALF, y + HALF]
    for (const [x1, y1, x2, y2] of [
      [left, top, right, top],
      [left, bottom, right, bottom],
      [left, top, left, bottom],
      [right, top, right, bottom],
    ]) {
      const side: Segment = [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ]
      const middle = along(...side, 0.5)
      const near = around(middle, SPACING + SPACE)
      if (ways.find(near, (way) => crossing(side, way) !== undefined)) continue
      if (spaces.find(near, ([centre]) => distanceToSegment(centre, ...side) < SPACE / 2)) continue
      if (built.find(near, (wall) => distanceToSegment(middle, ...wall) < HALF / 2)) continue
      built.add(side)
      sides.push(side)
    }
  }
  return append(level, ['map', 'walls'], ...joinedUp(sides))
}

/** Sides that carry on from each other in a straight line make one wall. */
function joinedUp(sides: readonly Segment[]): Wall[] {
  const walls: Wall[] = []
  const ending = new Map<string, Wall>()
  for (const [a, b] of sides.toSorted(([one], [two]) => one.y - two.y || one.x - two.x)) {
    const [from, to] = [cornerAt(a), cornerAt(b)]
    const way = a.y === b.y ? 'across' : 'down'
    const wall = ending.get(`${way} ${from}`) ?? [from]
    if (wall.length === 1) walls.push(wall)
    wall[1] = to
    ending.set(`${way} ${to}`, wall)
  }
  return walls
}
