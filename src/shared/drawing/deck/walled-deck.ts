// The deck of a game whose walls are among its rules. It draws those, and adds none of its own.
import { around, pointOf, type Point } from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import {
  areaOf,
  differenceOf,
  intersectionOf,
  isInside,
  stroked,
  unionOf,
} from '../../base/polygons'
import { cornersOf, holds } from '../../map/rooms'
import type { LevelMap, Room, Section, Wall } from '../../map/schema'
import type { Card } from '../card'
import { inLook, lookOf } from '../look'
import { pathOfLines } from '../shapes'
import { corridorsOf } from './cells'
import type { Deck, Drawn } from './deck'
import { drawer, drawRooms, drawWalls } from './fittings'
import { drawHull } from './hull'
import { octagonOf, octagonRound, outlineRound, ringOf, widened } from './octagon'
import { deckRoom, type DeckRoom } from './plan'
import { tracedWallOf, type Walls } from './walls'

/** Walls that miss each other by less than this still close a room. */
const CRACK = 2
const NO_WALLS: Wall[] = []

/** Each piece of ground that walls shut in, less whatever is walled off within it. */
const enclosuresOf = memoize((walls: Wall[]): DeckRoom[] => {
  const lines = walls.filter((wall) => wall.length > 1).map((wall) => wall.map(pointOf))
  const rings = stroked(lines, CRACK)
  const islands = rings.filter((ring) => areaOf(ring) > 0)
  return rings
    .filter((ring) => areaOf(ring) < 0)
    .map((ring) => {
      const within = islands.filter(([corner]) => isInside([ring], corner))
      return deckRoom(differenceOf([ring.toReversed()], within), { cards: [] })
    })
})

const enclosureFinder = memoize((walls: Wall[]) =>
  memoize((section: Section) => enclosuresOf(walls).find(({ floor }) => isInside(floor, section))),
)

/** One floor with no bays, since all on it can see each other but for the walls. */
const openFloorOf = memoizeLatest((key: string): DeckRoom[] => {
  const ring = ringOf(JSON.parse(key))
  return ring.length > 0 ? [deckRoom([ring], { cards: [] })] : []
})

const drawEdges = drawer(({ floor, bounds }: DeckRoom, look) => ({
  bounds,
  shapes: inLook(look, [pathOfLines(floor, true, { stroke: 'outline', weight: 0.6 })]),
}))

const wallsOf = memoize((wall: Wall): Walls => {
  const part = tracedWallOf(wall)
  return { part, solid: part.segments, glass: [], exposed: [] }
})

const hullPartsOf = memoize(({ solid }: Walls) => solid.map(octagonRound))

const squareOf = ({ section }: Card, side: number): Point[] =>
  ringOf(octagonOf(around(section, side)))

/** A room only floors a part of the deck in its own way. */
const floorRoom = memoize((owner: Room | Section) =>
  memoizeLatest((spacing: number, ...parts: (Card | DeckRoom)[]): DeckRoom => {
    const cards = parts.filter((it) => 'section' in it)
    const ground = unionOf(parts.flatMap((it) => ('section' in it ? [] : it.floor)))
    const [room, kind] = 'id' in owner ? [undefined, owner.room] : [owner, owner.kind]
    const corners = room && cornersOf(room)
    const squares = () => unionOf(cards.map((it) => squareOf(it, spacing + 0.1)))
    const wanted = corners ? [corners] : outlineRound(squares(), spacing / 2, 0)
    return deckRoom(intersectionOf(wanted, ground), { kind, cards, room })
  }),
)

/** `spacing` is the usual distance from one section to the next. */
export function walledDeckOf(map: LevelMap, { cards, links }: Drawn, spacing: number): Deck {
  const [look, traced] = [lookOf(map), map.walls ?? NO_WALLS]
  const enclosureOf = enclosureFinder(traced)
  const loose = cards.map(({ section }) => section).filter((it) => !enclosureOf(it))
  const reach = loose.length > 0 ? widened(octagonRound(loose), spacing * 0.7) : []
  const open = openFloorOf(JSON.stringify(reach))
  const used = new Set(cards.map(({ section }) => enclosureOf(section)))
  const grounds = [...open, ...enclosuresOf(traced).filter((it) => used.has(it))]

  const rooms = [
    ...(map.rooms ?? []).map((room) =>
      floorRoom(room)(spacing, ...cards.filter((it) => holds(room, it.section)), ...grounds),
    ),
    ...cards.flatMap((it) =>
      it.section.room ? floorRoom(it.section)(spacing, it, ...grounds) : [],
    ),
  ]
  const walls = traced.map(wallsOf)
  const hull = [
    ...open.map(({ floor }) => octagonRound(floor.flat())),
    ...walls.flatMap(hullPartsOf),
  ]
  // A station has no bow or engines.
  const figures = drawHull(hull, grounds, look)
    .filter((it) => !it.isOptional)
    .concat(
      drawRooms(grounds, look),
      drawEdges(open, look),
      drawRooms(rooms, look),
      drawWalls(walls, look),
    )
  const corridors = corridorsOf(links.filter((it) => it !== undefined))
  return { rooms, corridors, floors: grounds, walls, rails: [], figures }
}
