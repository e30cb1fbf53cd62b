// A room is a hall round some sections, whose outline the deck works out, or is drawn.
import {
  boundsOf,
  centreOf,
  crossProduct,
  distance,
  distanceToSegment,
  pointOf,
  type Point,
  type Rect,
} from '../base/geometry'
import { memoize } from '../base/memoize'
import { areaOf, edgesOf, isInside, type Segment } from '../base/polygons'
import { capitalised, listedBriefly } from '../base/text'
import type { LevelMap, Room, RoomShape, Section } from './schema'

/** In millimetres: how near counts as touching, and how far an ellipse may stray from its sides. */
const TOLERANCE = 0.05
const MOST_QUARTER_SIDES = 64

export const isHall = (room: Room): boolean => room.corners === undefined

export const isPolygon = (room: Room): boolean =>
  !isHall(room) && (room.shape ?? 'polygon') === 'polygon'

/** None for a drawn room. */
export const hallSections = (room: Room): string[] => (isHall(room) && room.sections) || []

/** "sick bay", or "hall" or "room" for one of no kind. */
export const roomNoun = (room: Room): string => room.kind ?? (isHall(room) ? 'hall' : 'room')

/** "Sick bay: a hall of A, B and C". */
export function describeRoom(room: Room): string {
  const { kind, shape = 'polygon' } = room
  const form = isHall(room)
    ? `a hall of ${listedBriefly(hallSections(room)) || 'nothing'}`
    : `${shape === 'ellipse' ? 'an' : 'a'} ${shape}`
  return capitalised(kind ? `${kind}: ${form}` : form)
}

function rectangleOf({ x, y, width, height }: Rect): Point[] {
  const [right, bottom] = [x + width, y + height]
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ]
}

function smoothCorners({ width, height }: Rect): number {
  const quarter = (Math.PI / 4) * Math.sqrt(Math.max(width, height, 1) / (4 * TOLERANCE))
  return 4 * Math.min(MOST_QUARTER_SIDES, Math.ceil(quarter))
}

export function ellipseOf(box: Rect, length = smoothCorners(box)): Point[] {
  const [{ x, y }, across, down] = [centreOf(box), box.width / 2, box.height / 2]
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

const liesOn = ([a, b]: Segment, corner: Point) =>
  corner !== a && corner !== b && distanceToSegment(corner, a, b) <= TOLERANCE

/** Whether two sides cross, or a corner lies on a side that is not its own. */
export const crossesItself = (sides: readonly Segment[]): boolean =>
  sides.some(([a, b]) =>
    sides.some(
      ([c, d]) =>
        liesOn([a, b], c) ||
        liesOn([a, b], d) ||
        (crossProduct(a, b, c) * crossProduct(a, b, d) < 0 &&
          crossProduct(c, d, a) * crossProduct(c, d, b) < 0),
    ),
  )

/** Why a drawn room's outline makes no room, to follow the room's name. */
export const faultOf = memoize((room: Room): string | undefined => {
  if (isHall(room)) return undefined
  const [outline, { shape = 'polygon', corners = [] }] = [outlineOf(room), room]
  if (shape !== 'polygon' && corners.length < 2) return 'needs two opposite corners'
  if (outline.length < 3) return 'has fewer than three corners'
  const sides = edgesOf([outline])
  const isFlat = sides.every(([a, b]) => Math.abs(crossProduct(outline[0], a, b)) < 1e-6)
  if (isFlat) return 'has no area, since its corners are all in line'
  return shape === 'polygon' && crossesItself(sides) ? 'crosses itself' : undefined
})

/** A drawn room's outline, clockwise. There is none for a hall, or for an outline with a fault. */
export const cornersOf = memoize((room: Room): Point[] | undefined => {
  if (isHall(room) || faultOf(room)) return undefined
  const outline = outlineOf(room)
  return areaOf(outline) > 0 ? outline : outline.toReversed()
})

export function holds(room: Room, section: Section): boolean {
  if (isHall(room)) return hallSections(room).includes(section.id)
  const corners = cornersOf(room)
  return corners !== undefined && isInside([corners], section)
}

/** The number of the room that a section is in, or -1. Of several, it is the last, which is on top. */
export const roomIndexOf = ({ rooms = [] }: LevelMap, section: Section): number =>
  rooms.findLastIndex((room) => holds(room, section))
