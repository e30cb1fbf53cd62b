// Where the floor is: a room round each section or hall, and a corridor along each link.
import {
  along,
  boundsOf,
  grown,
  heading,
  passage,
  pointOf,
  segmentsOf,
  type Point,
  type Rect,
} from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import { stroked, unionOf, type Region, type Segment } from '../../base/polygons'
import { groupBy } from '../../base/text'
import { cornersOf, holds } from '../../map/rooms'
import type { Room, RoomKind } from '../../map/schema'
import type { Card } from '../card'
import { CORRIDOR, type DrawnLink } from '../link'
import { fromNeighbours } from './nearby'
import {
  aligned,
  filledIn,
  gapBetween,
  octagonOf,
  octagonRound,
  ringOf,
  turn,
  widened,
  withoutHoles,
  type Octagon,
} from './octagon'

/** A section, and the hall or drawn room that it is in. */
export interface Place {
  type: 'place'
  card: Card
  room?: Room
  bounds: Rect
  octagon: Octagon
}

export interface DeckRoom {
  type: 'room'
  floor: Region
  bounds: Rect
  kind?: RoomKind
  cards: Card[]
  /** Its entry in the map, unless it is one section's own. */
  room?: Room
}

export interface Corridor {
  type: 'corridor'
  link: DrawnLink
  /** From one section's centre to the other's. */
  path: Point[]
  floor: Region
  bounds: Rect
}

export interface Plan {
  places: Place[]
  /** A later one lies over an earlier. */
  rooms: DeckRoom[]
  corridors: Corridor[]
}

/** The floor round a card: where it is squeezed, as a rule, and where there is furniture to fit in. */
const [LEAST_MARGIN, MARGIN, FURNISHED_MARGIN] = [3, 12, 19]
/** Two rooms share a wall rather than leave less hull than this between them. */
const SLIVER = 12
const CUT_CORNER = 6
/** Rooms that share a wall overlap by this much, so that only one of them draws it. */
const OVERLAP = 0.04
const REACH = 2 * FURNISHED_MARGIN + SLIVER
/** A hall's walls are straightened by up to this, and pass over bays that are narrower than that. */
const [HALL_TOLERANCE, HALL_BAY] = [32, 90]

/** A band of that width along a segment. */
export function strip([a, b]: Segment, width: number): Point[] {
  const { x, y } = heading(a, b)
  const beside = (end: Point, by: number) => ({ x: end.x - y * by, y: end.y + x * by })
  return [beside(a, -width / 2), beside(b, -width / 2), beside(b, width / 2), beside(a, width / 2)]
}

const corridorOf = memoize((link: DrawnLink): Corridor => {
  const [from, to] = [link.from, link.to].map(({ section: { x, y } }) => ({ x, y }))
  const path = [from, ...(link.link.via ?? []).map(pointOf), to]
  const floor = path.length > 2 ? stroked([path], CORRIDOR) : [strip([from, to], CORRIDOR)]
  return { type: 'corridor', link, path, floor, bounds: boundsOf(floor.flat()) }
})

const placer = memoize((card: Card) =>
  memoizeLatest((room?: Room): Place => {
    const { bounds } = card
    return { type: 'place', card, room, bounds, octagon: octagonOf(bounds) }
  }),
)

const marginOf = ({ card, room }: Place) => (room || card.section.room ? FURNISHED_MARGIN : MARGIN)

/** A section's own floor, and how far its neighbours would let that grow. */
interface Cell {
  place: Place
  octagon: Octagon
  limits: Octagon
}

function cellOf(place: Place, near: (Place | Corridor)[]): Cell {
  const { card, room, octagon: own } = place
  const limits = own.map(() => Infinity)
  const isShared = own.map(() => false)
  const limit = (side: number, to: number) =>
    (limits[side] = Math.min(limits[side], own[side] + to))
  const mates = new Set([card])
  for (const other of near) {
    if (other.type !== 'place' || other === place) continue
    if (room && other.room === room) {
      mates.add(other.card)
      continue
    }
    const { side, gap } = gapBetween(own, other.octagon)
    limit(side, Math.max(0, gap / 2) + OVERLAP)
    isShared[side] ||= gap < marginOf(place) + marginOf(other) + SLIVER
  }
  // It keeps clear of a corridor that only passes by.
  const area = grown(place.bounds, REACH)
  for (const other of near) {
    if (other.type !== 'corridor' || mates.has(other.link.from) || mates.has(other.link.to))
      continue
    for (const [a, b] of segmentsOf(other.path)) {
      const stretch = passage(a, b, area)?.map((share) => along(a, b, share))
      const { side, gap } = stretch ? gapBetween(own, octagonRound(stretch)) : { side: 0, gap: 0 }
      if (gap > CORRIDOR / 2) limit(side, Math.max(LEAST_MARGIN, gap - CORRIDOR / 2 + OVERLAP))
    }
  }

  const octagon = own.map((reach, side) =>
    isShared[side] ? limits[side] : Math.min(limits[side], reach + marginOf(place)),
  )
  for (const side of [1, 3, 5, 7]) {
    const [before, after] = [turn(side, -1), turn(side, 1)]
    const cut = isShared[before] || isShared[after] ? 0 : CUT_CORNER
    const corner = (octagon[before] + octagon[after]) * Math.SQRT1_2 - cut
    octagon[side] = Math.min(limits[side], Math.max(own[side], corner))
  }
  return { place, octagon, limits }
}

const cellsOf = fromNeighbours(REACH, cellOf)

const deckRoom = (floor: Region, rest: Pick<DeckRoom, 'kind' | 'cards' | 'room'>): DeckRoom => ({
  type: 'room',
  floor,
  bounds: boundsOf(floor.flat()),
  ...rest,
})

const ownRoomOf = memoize(({ place: { card }, octagon }: Cell) =>
  deckRoom([ringOf(octagon)], { kind: card.section.room, cards: [card] }),
)

function hallFloor(cells: Cell[], corridors: Corridor[]): Region {
  const straightened = aligned(
    cells.map(({ octagon }) => octagon),
    HALL_TOLERANCE,
  ).map((octagon, at) => octagon.map((reach, side) => Math.min(reach, cells[at].limits[side])))
  const ways = corridors.flatMap(({ path }) =>
    segmentsOf(path).map((ends) => widened(octagonRound(ends), CORRIDOR / 2 + LEAST_MARGIN)),
  )
  return withoutHoles(filledIn(unionOf([...straightened, ...ways].map(ringOf)), HALL_BAY))
}

/** It bulges round any card that would stick out of it. */
const drawnFloor = (corners: Point[], cells: Cell[]): Region =>
  unionOf([corners, ...cells.map(({ place }) => ringOf(widened(place.octagon, LEAST_MARGIN)))])

const sharedRoomOf = memoize((room: Room) =>
  memoizeLatest((...parts: (Cell | Corridor)[]): DeckRoom => {
    const cells = parts.filter((it) => 'place' in it)
    const corners = cornersOf(room)
    const corridors = parts.filter((it) => 'link' in it)
    const floor = corners ? drawnFloor(corners, cells) : hallFloor(cells, corridors)
    return deckRoom(floor, { kind: room.kind, cards: cells.map(({ place }) => place.card), room })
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
  const places = cards.map((card) => placer(card)(roomOf.get(card)))
  const all = links.map(corridorOf)
  const cells = cellsOf(places, [...places, ...all])

  const within = groupBy(all, ({ link }) =>
    roomOf.get(link.from) === roomOf.get(link.to) ? roomOf.get(link.from) : undefined,
  )
  const members = groupBy(cells, ({ place }) => place.room)
  return {
    places,
    rooms: [
      ...rooms.map((it) => sharedRoomOf(it)(...(members.get(it) ?? []), ...(within.get(it) ?? []))),
      ...(members.get(undefined) ?? []).map(ownRoomOf),
    ],
    // One that only crosses a hall bridges the hall's own.
    corridors: [...rooms, undefined].flatMap((it) => within.get(it) ?? []),
  }
}
