// The ship that follows from a map's sections and links.
import { contains, distance, segmentsOf } from '../../base/geometry'
import { groupBy } from '../../base/lists'
import { memoize, memoizeEach, memoizeLatest } from '../../base/memoize'
import { lengthened, split, type Segment } from '../../base/polygons'
import type { LevelMap, Look } from '../../map/schema'
import type { Card } from '../card'
import { CORRIDOR, type DrawnLink } from '../link'
import { lookOf } from '../look'
import { drawBackground } from '../scenery'
import type { Figure } from '../shapes'
import type { Corridor } from './cells'
import {
  catwalkShapes,
  drawCorridors,
  drawRooms,
  drawShafts,
  drawWalls,
  railShapes,
} from './fittings'
import { drawHull } from './hull'
import type { Floored } from './machinery'
import { octagonRound, widened, type Octagon } from './octagon'
import { planOf, type DeckRoom, type Plan } from './plan'
import { railsOf } from './rails'
import { tangleIn } from './tangle'
import { doorOf, SIGHT_WIDTH, sightLinesOf, wallsOf, type Part, type Walls } from './walls'

export interface Deck {
  /** First one for each of the map's rooms, in its order, then one for each other section. */
  rooms: DeckRoom[]
  corridors: Corridor[]
  /** All that can be stood on. */
  floors: Floored[]
  walls: Walls[]
  rails: Segment[]
  /** In painting order. */
  figures: Figure[]
}

/** What a deck is built round. */
export interface Drawn {
  cards: Card[]
  cardOf: Map<string, Card>
  links: (DrawnLink | undefined)[]
}

/** A picture at full strength under every section is the map's own art, and takes the deck's place. */
export function hasDeck(map: LevelMap): boolean {
  if (lookOf(map) === 'diagram') return false
  if (!map.background || (map.background.opacity ?? 1) < 1) return true
  const { bounds } = drawBackground(map.background)
  return !map.sections.every((section) => contains(bounds, section))
}

const fittingsOf = memoize((room: DeckRoom) =>
  memoizeLatest((look: Look, ...parts: (Segment[] | Corridor)[]) => {
    const corridors = parts.filter((it) => 'link' in it)
    const all = parts.filter((it) => Array.isArray(it)).flat()
    const rails = split(all, room.floor).inside.filter((it) => distance(...it) > 6)
    const shapes =
      room.kind === 'open shaft' ? catwalkShapes(room, corridors, look) : railShapes(rails, look)
    return { rails, figure: { bounds: room.bounds, shapes } }
  }),
)

/** What stands in each hall and shaft. */
function fittingsIn({ places, rooms, corridors }: Plan, look: Look) {
  const members = places.filter(({ room }) => room)
  const rails = members.length > 0 ? railsOf(members, [...places, ...corridors]) : []
  const byRoom = groupBy(members.keys(), (at) => members[at].room)
  return rooms.flatMap((it) => {
    if (it.kind !== 'open shaft')
      return it.room
        ? fittingsOf(it)(look, ...(byRoom.get(it.room) ?? []).map((at) => rails[at]))
        : []
    const cards = new Set(it.cards)
    return fittingsOf(it)(
      look,
      ...corridors.filter(({ link }) => cards.has(link.from) || cards.has(link.to)),
    )
  })
}

/** What the hull must hold. A short corridor lies between rooms that it holds already. */
const hullPartsOf = memoizeEach(({ part, exposed }: Walls): Octagon[] => {
  if (part.type === 'room') return part.floor.map(octagonRound)
  if (part.type === 'wall' || exposed.length === 0) return []
  if (part.type === 'sight') return [widened(octagonRound(part.ends), SIGHT_WIDTH / 2)]
  if (exposed.length === 1 && distance(...exposed[0]) < CORRIDOR) return []
  return segmentsOf(part.path).map((ends) => widened(octagonRound(ends), CORRIDOR / 2))
})

export function deckOf(map: LevelMap, { cards, cardOf, links }: Drawn): Deck | undefined {
  if (tangleIn(map)) return undefined
  const look = lookOf(map)
  const drawnLinks = links.filter((it) => it !== undefined)
  const plan = planOf(map.rooms ?? [], cards, drawnLinks)
  const { rooms, corridors } = plan
  const lines = sightLinesOf(cards, cardOf)
  const walls = wallsOf(plan, lines, map.walls ?? [])
  const having = (type: Part['type']) => walls.filter(({ part }) => part.type === type)
  const fittings = fittingsIn(plan, look)

  const hull: Octagon[] = []
  for (const parts of hullPartsOf(walls)) for (const part of parts) hull.push(part)
  const floors = (rooms as Floored[]).concat(corridors)
  const figures = drawHull(hull, floors, look).concat(
    drawShafts(having('sight'), look),
    drawCorridors(having('corridor'), look),
    drawRooms(rooms, look),
    fittings.map(({ figure }) => figure),
    drawWalls(walls, look),
  )
  return { rooms, corridors, floors, walls, rails: fittings.flatMap(({ rails }) => rails), figures }
}

/** The map with the deck's bulkheads, glass and closed doors as its walls, to work out sight by. */
export function withDeckWalls(map: LevelMap, { walls, corridors }: Deck): LevelMap {
  const doors = corridors
    .filter(({ link }) => link.link.state === 'closed')
    .map(({ link }) => doorOf(link))
  const all = [...walls.flatMap(({ solid, glass }) => [...solid, ...glass]), ...doors]
  return {
    ...map,
    walls: all.map((ends) => lengthened(ends, 0.5).map(({ x, y }) => [x, y])),
    links: map.links.map(({ state, ...link }) => link),
  }
}
