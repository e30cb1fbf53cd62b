// Where the floor is: a room round each section or hall, and a corridor along each link.
import { boundsOf, grown, overlap, segmentsOf, type Point, type Rect } from '../../base/geometry'
import { groupBy } from '../../base/lists'
import { memoize, memoizeEach, memoizeLatest } from '../../base/memoize'
import { differenceOf, unionOf, type Region } from '../../base/polygons'
import { cornersOf, holds, isHall, outlineOf } from '../../map/rooms'
import type { Room, RoomKind } from '../../map/schema'
import type { Card } from '../card'
import { CORRIDOR, type DrawnLink } from '../link'
import {
  cellsOf,
  corridorsOf,
  LEAST_MARGIN,
  OVERLAP,
  placeOf,
  REACH,
  type Cell,
  type Corridor,
  type Place,
} from './cells'
import { octagonRound, outlineRound, ringOf, widened } from './octagon'

export interface DeckRoom {
  type: 'room'
  floor: Region
  bounds: Rect
  kind?: RoomKind
  cards: Card[]
  /** Its entry in the map, unless it is one section's own. */
  room?: Room
}

export interface Plan {
  places: Place[]
  /** A later one lies over an earlier. */
  rooms: DeckRoom[]
  corridors: Corridor[]
}

/** A hall's walls have no step shorter than this, and pass over bays that are narrower than that. */
const [HALL_STEP, HALL_BAY] = [36, 90]

export const deckRoom = (
  floor: Region,
  rest: Pick<DeckRoom, 'kind' | 'cards' | 'room'>,
): DeckRoom => ({
  type: 'room',
  floor,
  bounds: boundsOf(floor.flat()),
  ...rest,
})

const ownRoomsOf = memoizeEach(({ place: { card }, octagon }: Cell) =>
  deckRoom([ringOf(octagon)], { kind: card.section.room, cards: [card] }),
)

function hallFloor(cells: Cell[], corridors: Corridor[]): Region {
  const ways = corridors.flatMap(({ path }) =>
    segmentsOf(path).map((ends) => widened(octagonRound(ends), CORRIDOR / 2 + LEAST_MARGIN)),
  )
  const parts = [...cells.map(({ octagon }) => octagon), ...ways]
  return outlineRound(unionOf(parts.map(ringOf)), HALL_BAY, HALL_STEP)
}

/** It bulges round any card that would stick out of it. */
const drawnFloor = (corners: Point[], cells: Cell[]): Region =>
  unionOf([corners, ...cells.map(({ place }) => ringOf(widened(place.octagon, LEAST_MARGIN)))])

const sharedRoomOf = memoize((room: Room) =>
  memoizeLatest((...parts: (Cell | Corridor)[]): DeckRoom => {
    const cells = parts.filter((it) => 'place' in it)
    const own = cells.filter(({ place }) => place.room === room)
    const corners = cornersOf(room)
    const corridors = parts.filter((it) => 'link' in it)
    const whole = corners ? drawnFloor(corners, own) : hallFloor(own, corridors)
    const claimed = cells
      .filter(({ place }) => place.room !== room)
      .map(({ place, octagon }) =>
        isHall(place.room!) ? widened(octagon, -2 * OVERLAP) : widened(place.octagon, LEAST_MARGIN),
      )
    const floor = claimed.length > 0 ? differenceOf(whole, claimed.map(ringOf)) : whole
    return deckRoom(floor, { kind: room.kind, cards: own.map(({ place }) => place.card), room })
  }),
)

/** Of several, a section is in the last. */
function roomsBySection(rooms: readonly Room[], cards: readonly Card[]): Map<Card, Room> {
  const found = new Map<Card, Room>()
  for (const room of rooms)
    for (const card of cards) if (holds(room, card.section)) found.set(card, room)
  return found
}

export function planOf(rooms: readonly Room[], cards: Card[], links: DrawnLink[]): Plan {
  const roomOf = roomsBySection(rooms, cards)
  const places = cards.map((card) => placeOf(card)(roomOf.get(card)))
  const all = corridorsOf(links)
  const cells = cellsOf(places, all)
  if (rooms.length === 0) return { places, rooms: ownRoomsOf(cells), corridors: all }

  const within = groupBy(all, ({ link }) =>
    roomOf.get(link.from) === roomOf.get(link.to) ? roomOf.get(link.from) : undefined,
  )
  const members = groupBy(cells, ({ place }) => place.room)
  const shared = rooms.map((room, index) => {
    const own = members.get(room) ?? []
    const area = grown(
      boundsOf([...outlineOf(room), ...own.map(({ place }) => place.bounds)]),
      2 * REACH,
    )
    // It must not cover the sections of the rooms beneath it.
    const beneath = rooms
      .slice(0, index)
      .flatMap((it) => members.get(it) ?? [])
      .filter(({ place }) => overlap(place.bounds, area))
    return sharedRoomOf(room)(...own, ...beneath, ...(within.get(room) ?? []))
  })
  return {
    places,
    rooms: shared.concat(ownRoomsOf(members.get(undefined) ?? [])),
    // One that only crosses a hall bridges the hall's own.
    corridors: ([] as Corridor[]).concat(
      ...[...rooms, undefined].map((it) => within.get(it) ?? []),
    ),
  }
}
