// The ship that follows from a map's sections and links.
import { contains, distance, grown, segmentsOf } from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import { split, type Segment } from '../../base/polygons'
import { groupBy } from '../../base/text'
import type { LevelMap, Look } from '../../map/schema'
import type { Card } from '../card'
import { CORRIDOR, type DrawnLink } from '../link'
import { lookOf } from '../look'
import { drawBackground } from '../scenery'
import { pathOfLines, type Figure } from '../shapes'
import { catwalkShapes, railShapes, shaftFrames, shaftGlass, WALL, wallShapes } from './fittings'
import { drawFloor } from './floors'
import { drawHull } from './hull'
import { octagonRound, widened, type Octagon } from './octagon'
import type { Corridor } from './cells'
import { planOf, type DeckRoom } from './plan'
import { railsOf } from './rails'
import { SIGHT_WIDTH, sightLinesOf, wallsOf, type Part, type Walls } from './walls'

export interface Deck {
  /** First one for each of the map's rooms, in its order, then one for each other section. */
  rooms: DeckRoom[]
  corridors: Corridor[]
  walls: Walls[]
  rails: Segment[]
  /** In painting order. */
  figures: Figure[]
}

/** A picture at full strength under every section is the map's own art, and takes the deck's place. */
export function hasDeck(map: LevelMap): boolean {
  if (lookOf(map) === 'diagram') return false
  if (!map.background || (map.background.opacity ?? 1) < 1) return true
  const { bounds } = drawBackground(map.background)
  return !map.sections.every((section) => contains(bounds, section))
}

/** Keeps a figure for as long as its part and the look are the same. */
function drawer<Thing extends object>(draw: (thing: Thing, look: Look) => Figure) {
  const drawerOf = memoize((thing: Thing) => memoizeLatest((look: Look) => draw(thing, look)))
  return (things: readonly Thing[], look: Look) => things.map((it) => drawerOf(it)(look))
}

const drawWalls = drawer((walls: Walls, look) => ({
  bounds: grown(walls.part.bounds, WALL),
  shapes: wallShapes(walls, look),
}))

const [drawShaftFrames, drawShaftGlass] = [shaftFrames, shaftGlass].map((draw) =>
  drawer(({ part, shafts }: Walls, look) => ({ bounds: part.bounds, shapes: draw(shafts, look) })),
)

const drawCorridors = drawer(({ floor, bounds }: Corridor, look) => ({
  bounds,
  shapes: [pathOfLines(floor, true, { fill: look === 'blueprint' ? 'card' : 'floor' })],
}))

const drawRooms = drawer(({ floor, bounds, kind }: DeckRoom, look) => ({
  bounds,
  shapes: drawFloor(floor, kind, look),
}))

const fittingsOf = memoize((room: DeckRoom) =>
  memoizeLatest((look: Look, ...parts: (Segment[] | Corridor)[]) => {
    const corridors = parts.filter((it) => 'link' in it)
    const all = room.kind === 'open shaft' ? [] : parts.filter((it) => Array.isArray(it)).flat()
    const rails = split(all, room.floor).inside.filter((it) => distance(...it) > 6)
    const shapes =
      room.kind === 'open shaft' ? catwalkShapes(room.cards, corridors, look) : railShapes(rails, look)
    return { rails, figure: { bounds: room.bounds, shapes } }
  }),
)

/** What the hull must hold. A short corridor lies between rooms that it holds already. */
const hullPartsOf = memoize((part: Part): Octagon[] => {
  if (part.type === 'wall') return []
  if (part.type === 'room') return part.floor.map(octagonRound)
  if (part.type === 'sight') return [widened(octagonRound(part.ends), SIGHT_WIDTH / 2)]
  const { path } = part.link
  if (path.length === 2 && distance(path[0], path[1]) < 50) return []
  return segmentsOf(part.path).map((ends) => widened(octagonRound(ends), CORRIDOR / 2))
})

export function deckOf(
  map: LevelMap,
  {
    cards,
    cardOf,
    links,
  }: { cards: Card[]; cardOf: Map<string, Card>; links: (DrawnLink | undefined)[] },
): Deck {
  const look = lookOf(map)
  const plan = planOf(
    map.rooms ?? [],
    cards,
    links.filter((it) => it !== undefined),
  )
  const { rooms, corridors, places } = plan
  const walls = wallsOf(plan, sightLinesOf(cards, cardOf), map.walls ?? [])
  const sights = walls.filter(({ part }) => part.type === 'sight')
  const built = walls.slice(sights.length)

  const members = places.filter(({ room }) => room)
  const railsByPlace = members.length > 0 ? railsOf(members, [...places, ...corridors]) : []
  const railsByRoom = groupBy(members.keys(), (at) => members[at].room)
  const fitted = rooms.filter(({ room, kind }) => room || kind === 'open shaft')
  const fittings = fitted.map((it) => {
    const rails = (railsByRoom.get(it.room) ?? []).map((at) => railsByPlace[at])
    const ways =
      it.kind === 'open shaft'
        ? corridors.filter(({ link }) => it.cards.includes(link.from) || it.cards.includes(link.to))
        : []
    return fittingsOf(it)(look, ...rails, ...ways)
  })

  const needed = walls.filter(({ part, shafts }) => part.type !== 'sight' || shafts.length > 0)
  const figures = drawHull(
    needed.flatMap(({ part }) => hullPartsOf(part)),
    look,
  ).concat(
    drawShaftFrames(sights, look),
    drawShaftGlass(sights, look),
    drawCorridors(corridors, look),
    drawRooms(rooms, look),
    fittings.map(({ figure }) => figure),
    drawWalls(built, look),
  )
  return { rooms, corridors, walls, rails: fittings.flatMap(({ rails }) => rails), figures }
}
