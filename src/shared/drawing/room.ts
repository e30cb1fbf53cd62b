// A room as the editor points at it and, where no deck shows it, outlines it. None of this is printed.
import { boundsOf, grown } from '../base/geometry'
import { memoize } from '../base/memoize'
import type { Region } from '../base/polygons'
import { faultOf, hallSections, isHall, outlineOf } from '../map/rooms'
import type { Room } from '../map/schema'
import type { Card } from './card'
import type { Paint } from './palette'
import { cornersOf, pathOfLines, type Figure } from './shapes'

export interface DrawnRoom extends Figure {
  room: Room
  floor: Region
}

/** In millimetres, round the sections of a hall that has no deck. */
const HALL_MARGIN = 8

const outlined = (room: Room, floor: Region, stroke: Paint): DrawnRoom => ({
  room,
  floor,
  bounds: boundsOf(floor.flat()),
  shapes: floor.length > 0 ? [pathOfLines(floor, true, { stroke, weight: 1.2, dash: [6, 5] })] : [],
})

const drawOutline = memoize((room: Room) => {
  const outline = outlineOf(room)
  return outlined(room, outline.length > 0 ? [outline] : [], faultOf(room) ? 'danger' : 'edge')
})

export function drawRoom(room: Room, cardOf: ReadonlyMap<string, Card>): DrawnRoom {
  if (!isHall(room)) return drawOutline(room)
  const cards = hallSections(room).flatMap((id) => cardOf.get(id)?.bounds ?? [])
  const floor = cards.length > 0 ? [cornersOf(grown(boundsOf(cards), HALL_MARGIN))] : []
  return outlined(room, floor, 'edge')
}
