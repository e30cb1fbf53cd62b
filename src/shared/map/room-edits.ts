import { boundsOf, pointOf, type Point, type Rect } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { EditError, setField, unlessEmpty } from '../format/edits'
import { cornerAt, type Mapped } from './edits'
import type { Item } from './items'
import { compareLetters } from './letters'
import { ellipseOf, faultOf, hallSections, isHall, outlineOf } from './rooms'
import type { LevelMap, Room, RoomShape } from './schema'

/** In millimetres: the least width and height that resizing leaves. */
export const LEAST_ROOM = 10
/** How many corners an ellipse has once it is made a polygon. */
const ROUND_CORNERS = 12

/** A hall that loses its last section goes. */
const without = (rooms: readonly Room[], ids: ReadonlySet<string>): Room[] =>
  rooms.flatMap((room) => {
    const sections = hallSections(room).filter((id) => !ids.has(id))
    if (sections.length === hallSections(room).length) return room
    return sections.length > 0 ? { ...room, sections } : []
  })

const withRooms = <Level extends Mapped>(level: Level, rooms: Room[]): Level =>
  setField(level, ['map', 'rooms'], unlessEmpty(rooms))

export const leaveHalls = <Level extends Mapped>(level: Level, ids: Iterable<string>): Level =>
  withRooms(level, without(level.map.rooms ?? [], new Set(ids)))

/** It comes last among the rooms. It takes the kind of a hall that it swallows, or else of a section. */
export function makeHall<Level extends Mapped>(level: Level, ids: ReadonlySet<string>): Level {
  const { rooms = [], sections } = level.map
  const swallowed = rooms.filter((it) => isHall(it) && without([it], ids).length === 0)
  const kind =
    swallowed.find((it) => it.kind)?.kind ?? sections.find((it) => ids.has(it.id) && it.room)?.room
  const hall = { ...(kind && { kind }), sections: [...ids].sort(compareLetters) }
  return withRooms(level, [...without(rooms, ids), hall])
}

/** Gives a hall those sections, which leave any other. `index` is its number afterwards, or -1 if it has gone. */
export function setHall<Level extends Mapped>(level: Level, at: number, ids: readonly string[]) {
  const [{ rooms = [] }, taken] = [level.map, new Set(ids)]
  const own = ids.length > 0 ? [{ ...rooms[at], sections: ids.toSorted(compareLetters) }] : []
  const [before, after] = [rooms.slice(0, at), rooms.slice(at + 1)].map((it) => without(it, taken))
  return {
    level: withRooms(level, [...before, ...own, ...after]),
    index: own.length > 0 ? before.length : -1,
  }
}

/** A hall has no place of its own, so to move or copy one is to move or copy its sections. */
export function withHallSections({ rooms = [] }: LevelMap, items: readonly Item[]): Item[] {
  const ids = new Set(items.flatMap((it) => (it.kind === 'room' ? hallSections(rooms[it.id]) : [])))
  for (const { kind, id } of items) if (kind === 'section') ids.delete(id)
  return [...items, ...[...ids].map((id): Item => ({ kind: 'section', id }))]
}

/** The part of a hall that goes with a copy of those sections. One section alone leaves its hall behind. */
export function hallAmong(room: Room, ids: ReadonlySet<string>): Room[] {
  const sections = hallSections(room).filter((id) => ids.has(id))
  const least = hallSections(room).length === 1 ? 1 : 2
  return sections.length >= least ? [{ ...room, sections }] : []
}

export const roomBounds = ({ corners = [] }: Room): Rect => boundsOf(corners.map(pointOf))

/** A rectangle or an ellipse that fills the box round those points. */
export function roomRound(shape: RoomShape, points: readonly (Point | Rect)[]): Room {
  const { x, y, width, height } = boundsOf(points)
  return {
    shape,
    corners: [
      { x, y },
      { x: x + width, y: y + height },
    ].map(cornerAt),
  }
}

/** A drawn room, stretched to fill another box. */
export function fittedRoom(room: Room, { x, y, width, height }: Rect): Room {
  const from = roomBounds(room)
  const to = { width: Math.max(LEAST_ROOM, width), height: Math.max(LEAST_ROOM, height) }
  if (room.shape && room.shape !== 'polygon')
    return { ...room, ...roomRound(room.shape, [{ x, y, ...to }]) }
  const corners = room.corners!.map(([left, top]) =>
    cornerAt({
      x: x + ((left - from.x) * to.width) / (from.width || 1),
      y: y + ((top - from.y) * to.height) / (from.height || 1),
    }),
  )
  return mustBeSound({ ...room, corners }, room)
}

export function withShape(room: Room, shape: RoomShape): Room {
  const bounds = roomBounds(room)
  if (shape !== 'polygon') return { ...room, ...roomRound(shape, [bounds]) }
  const outline = room.shape === 'ellipse' ? ellipseOf(bounds, ROUND_CORNERS) : outlineOf(room)
  return { ...room, shape, corners: outline.map(cornerAt) }
}

export function mustHaveRoomFor(corners: number): void {
  if (corners > LIMITS.roomCorners)
    throw new EditError(`A room can have at most ${LIMITS.roomCorners} corners.`)
}

/** One that was faulty `before` may be changed in any way, so that it can be mended step by step. */
export function mustBeSound(room: Room, before?: Room): Room {
  mustHaveRoomFor(room.corners?.length ?? 0)
  const fault = !(before && faultOf(before)) && faultOf(room)
  if (!fault) return room
  throw new EditError(`That outline ${fault}${before ? ', so the room stays as it was' : ''}.`)
}
