// A room is a hall round some sections, whose outline the deck works out, or is drawn.
import {
  boundsOf,
  centreOf,
  distance,
  distanceToSegment,
  pointOf,
  segmentsOf,
  type Point,
  type Rect,
} from '../base/geometry'
import { memoize } from '../base/memoize'
import type { LevelMap, Room, RoomShape, Section } from './schema'

/** In millimetres: how near counts as touching, and how far an ellipse may stray from its sides. */
const TOLERANCE = 0.05
const MOST_QUARTER_SIDES = 64

export const isHall = (room: Room): boolean => room.corners === undefined

function rectangleOf({ x, y, width, height }: Rect): Point[] {
  const [right, bottom] = [x + width, y + height]
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ]
}

function ellipseOf(box: Rect): Point[] {
  const [{ x, y }, across, down] = [centreOf(box), box.width / 2, box.height / 2]
  const wanted = (Math.PI / 4) * Math.sqrt(Math.max(across, down, 1) / (2 * TOLERANCE))
  const length = 4 * Math.min(MOST_QUARTER_SIDES, Math.ceil(wanted))
  return Array.from({ length }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / length
    return { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle) }
  })
}

const OUTLINES: Record<RoomShape, (corners: Point[]) => Point[]> = {
  rectangle: (corners) => rectangleOf(boundsOf(corners)),
  ellipse: (corners) => ellipseOf(boundsOf(corners)),
  // A corner may be given twice, as by a program that ends an outline where it began.
  polygon: (corners) => corners.filter((it, at) => distance(it, corners.at(at - 1)!) > TOLERANCE),
}

/** A drawn room's outline as it stands, even if that makes no room. A hall has none. */
export const outlineOf = memoize(({ shape = 'polygon', corners = [] }: Room): Point[] =>
  corners.length > 0 ? OUTLINES[shape](corners.map(pointOf)) : [],
)

export const sidesOf = (outline: readonly Point[]) => segmentsOf([...outline, outline[0]])

/** Positive where `c` lies clockwise of the line from `a` to `b`. */
const turn = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

/** Positive for an outline that runs clockwise. */
const areaOf = (outline: readonly Point[]) =>
  sidesOf(outline).reduce((sum, [a, b]) => sum + turn(outline[0], a, b) / 2, 0)

/** Whether two sides cross, or a corner lies on a side that is not its own. */
function crossesItself(outline: readonly Point[]): boolean {
  const sides = sidesOf(outline)
  return sides.some(([a, b]) =>
    sides.some(
      ([c, d]) =>
        (c !== a && c !== b && distanceToSegment(c, a, b) <= TOLERANCE) ||
        (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0),
    ),
  )
}

/** Why a drawn room's outline makes no room, to follow the room's name. */
export const faultOf = memoize((room: Room): string | undefined => {
  if (isHall(room)) return undefined
  const [outline, { shape = 'polygon', corners = [] }] = [outlineOf(room), room]
  if (shape !== 'polygon' && corners.length < 2) return 'needs two opposite corners'
  if (outline.length < 3) return 'has fewer than three corners'
  const isFlat = sidesOf(outline).every(([a, b]) => Math.abs(turn(outline[0], a, b)) < 1e-6)
  if (isFlat) return 'has no area, since its corners are all in line'
  return shape === 'polygon' && crossesItself(outline) ? 'crosses itself' : undefined
})

/** A drawn room's outline, clockwise. There is none for a hall, or for an outline with a fault. */
export const cornersOf = memoize((room: Room): Point[] | undefined => {
  if (isHall(room) || faultOf(room)) return undefined
  const outline = outlineOf(room)
  return areaOf(outline) > 0 ? outline : outline.toReversed()
})

export function isWithin(outline: readonly Point[], point: Point): boolean {
  const toTheRight = sidesOf(outline).filter(
    ([a, b]) => a.y > point.y !== b.y > point.y && turn(a, b, point) > 0 === b.y > a.y,
  )
  return toTheRight.length % 2 === 1
}

export function holds(room: Room, section: Section): boolean {
  if (isHall(room)) return room.sections?.includes(section.id) ?? false
  const corners = cornersOf(room)
  return corners !== undefined && isWithin(corners, section)
}

/** The number of the room that a section is in, or -1. Of several, it is the last, which is on top. */
export const roomIndexOf = ({ rooms = [] }: LevelMap, section: Section): number =>
  rooms.findLastIndex((room) => holds(room, section))
