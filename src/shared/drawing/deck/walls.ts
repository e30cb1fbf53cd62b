// The bulkheads round the floor. They open only for a link, and have glass wherever a section can target through them.
import {
  boundsOf,
  crossProduct,
  distanceToSegment,
  grown,
  halfWay,
  plus,
  pointOf,
  segmentsOf,
  type Point,
  type Rect,
} from '../../base/geometry'
import { memoize } from '../../base/memoize'
import {
  areSame,
  edgesOf,
  isInside,
  outsideOf,
  split,
  strip,
  type Region,
  type Segment,
} from '../../base/polygons'
import type { Section, Wall } from '../../map/schema'
import type { Card } from '../card'
import { fromNeighbours } from './nearby'
import { CORRIDOR, type DrawnLink } from '../link'
import type { Corridor } from './cells'
import type { DeckRoom, Plan } from './plan'

export interface SightLine {
  type: 'sight'
  ends: Segment
  floor: Region
  bounds: Rect
}

/** A wall that the designer drew. It shows only where it stands in a hall or a drawn room. */
interface TracedWall {
  type: 'wall'
  segments: Segment[]
  bounds: Rect
}

export type Part = DeckRoom | Corridor | SightLine | TracedWall

export interface Walls {
  part: Part
  solid: Segment[]
  glass: Segment[]
  /** The stretches of a sight line that cross no floor, or of a corridor that lie in no room. */
  exposed: Segment[]
}

export const SIGHT_WIDTH = 18
/** A sight line that comes this near a wall runs into it. */
const GRAZE = 2.5

const sightFrom = memoize((from: Card) =>
  memoize((to: Card): SightLine => {
    const ends: Segment = [from.section, to.section]
    const floor = [strip(ends, SIGHT_WIDTH)]
    return { type: 'sight', ends, floor, bounds: boundsOf(floor[0]) }
  }),
)

export const seenBy = memoize(
  ({ targets = [], beams = [] }: Section) => new Set([...targets, ...beams.flat()]),
)

/** One for each pair of sections of which either lists the other. */
export function sightLinesOf(cards: readonly Card[], cardOf: Map<string, Card>): SightLine[] {
  const lines: SightLine[] = []
  for (const from of cards) {
    const { id } = from.section
    for (const other of seenBy(from.section)) {
      const to = cardOf.get(other)
      if (to && to !== from && (id < other || !seenBy(to.section).has(id)))
        lines.push(sightFrom(from)(to))
    }
  }
  return lines
}

export const tracedWallOf = memoize((wall: Wall): TracedWall => {
  const points = wall.map(pointOf)
  return { type: 'wall', segments: segmentsOf(points), bounds: grown(boundsOf(points), 1) }
})

const endsOf = ({ link }: Corridor) => [link.from, link.to]

/** Whether a part's wall gives way to another's floor. A corridor keeps its walls through what it only crosses. */
function givesWay(part: DeckRoom | Corridor, other: DeckRoom | Corridor, isOver: boolean): boolean {
  if (part.type === 'room') return other.type === 'corridor' || isOver
  const cards = other.type === 'room' ? other.cards : endsOf(other)
  return endsOf(part).some((end) => cards.includes(end)) || (other.type === 'corridor' && isOver)
}

/** A door stands square to its link. Where that meets a wall aslant, a short wall joins each post to it. */
function jambs({ link }: Corridor, rooms: DeckRoom[]): Segment[] {
  if ((link.link.state ?? 'open') === 'open') return []
  const { direction } = halfWay(link.path)
  const isBetweenRooms = !rooms.some(
    ({ cards }) => cards.includes(link.from) && cards.includes(link.to),
  )
  return (isBetweenRooms ? doorOf(link) : []).flatMap((post) => {
    const room = rooms.find(({ floor }) => isInside(floor, post))
    if (!room) return []
    const by = room.cards.includes(link.from) ? CORRIDOR : -CORRIDOR
    const way: Segment = [post, { x: post.x + direction.x * by, y: post.y + direction.y * by }]
    const { inside, outside } = split([way], room.floor)
    return outside.length > 0 ? inside.slice(0, 1) : []
  })
}

/** From post to post. */
export function doorOf({ path }: DrawnLink): Segment {
  const { point, direction } = halfWay(path)
  const [a, , , b] = strip([point, plus(point, direction)], CORRIDOR)
  return [a, b]
}

function standing(part: Exclude<Part, SightLine>, near: Part[]): Segment[] {
  const floors = near.filter((it) => it.type === 'room' || it.type === 'corridor')
  if (part.type !== 'wall') {
    const own = floors.indexOf(part)
    const open = floors.filter((it, at) => it !== part && givesWay(part, it, at > own))
    const walls = outsideOf(
      edgesOf(part.floor),
      open.map(({ floor }) => floor),
    )
    return part.type === 'room'
      ? walls
      : [
          ...walls,
          ...jambs(
            part,
            open.filter((it) => it.type === 'room'),
          ),
        ]
  }
  const halls = floors.filter((it) => it.type === 'room' && it.room)
  return outsideOf(
    halls.flatMap(({ floor }) => split(part.segments, floor).inside),
    floors.filter((it) => !halls.includes(it)).map(({ floor }) => floor),
  )
}

const sideOf = ([a, b]: Segment, point: Point) => Math.sign(crossProduct(a, b, point))

const runsInto = (line: Segment, wall: Segment): boolean =>
  (sideOf(line, wall[0]) !== sideOf(line, wall[1]) &&
    sideOf(wall, line[0]) !== sideOf(wall, line[1])) ||
  distanceToSegment(wall[0], line[0], line[1]) < GRAZE ||
  distanceToSegment(wall[1], line[0], line[1]) < GRAZE

function glazed(walls: Segment[], lines: readonly SightLine[]) {
  const glass: Segment[] = []
  let solid = walls
  for (const { ends, floor } of lines) {
    if (!solid.some((wall) => runsInto(ends, wall))) continue
    const { inside, outside } = split(
      solid.filter((wall) => runsInto(ends, wall)),
      floor,
    )
    glass.push(...inside)
    solid = [...solid.filter((wall) => !runsInto(ends, wall)), ...outside]
  }
  return { solid, glass }
}

function wallsOfPart(part: Part, near: Part[]): Walls {
  const floorsOf = (...types: Part['type'][]) =>
    near.flatMap((it) => ('floor' in it && types.includes(it.type) ? [it.floor] : []))
  if (part.type === 'sight')
    return {
      part,
      solid: [],
      glass: [],
      exposed: outsideOf([part.ends], floorsOf('room', 'corridor')),
    }
  const lines = near.filter((it) => it.type === 'sight')
  const exposed = part.type === 'corridor' ? outsideOf(segmentsOf(part.path), floorsOf('room')) : []
  return { part, ...glazed(standing(part, near), lines), exposed }
}

const wallsOfParts = fromNeighbours(
  1,
  wallsOfPart,
  (a, b) => areSame(a.solid, b.solid) && areSame(a.glass, b.glass) && areSame(a.exposed, b.exposed),
)

export function wallsOf(plan: Plan, lines: SightLine[], traced: readonly Wall[]): Walls[] {
  const parts = (plan.corridors as Part[]).concat(plan.rooms, lines)
  return wallsOfParts(parts.concat(traced.map(tracedWallOf)), parts)
}
