// Each section's own floor: its card and a margin, as far as its neighbours leave room for that.
import {
  along,
  boundsOf,
  grown,
  passage,
  pointOf,
  segmentsOf,
  type Point,
  type Rect,
} from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import { strip, stroked, type Region } from '../../base/polygons'
import type { Room } from '../../map/schema'
import type { Card } from '../card'
import { CORRIDOR, type DrawnLink } from '../link'
import { fromNeighbours } from './nearby'
import { gapBetween, octagonOf, octagonRound, ringOf, turn, type Octagon } from './octagon'

/** A section, and the hall or drawn room that it is in. */
export interface Place {
  type: 'place'
  card: Card
  room?: Room
  bounds: Rect
  octagon: Octagon
}

export interface Corridor {
  type: 'corridor'
  link: DrawnLink
  /** From one section's centre to the other's. */
  path: Point[]
  floor: Region
  bounds: Rect
}

export interface Cell {
  place: Place
  octagon: Octagon
  bounds: Rect
  /** The neighbour that each side stops at, if one does. */
  stops: (Place | Corridor | undefined)[]
}

/** The floor round a card: where it is squeezed, as a rule, and where there is furniture to fit in. */
export const [LEAST_MARGIN, MARGIN, FURNISHED_MARGIN] = [3, 14, 20]
/** Two rooms share a wall rather than leave less hull than this between them. */
const SLIVER = 14
const CUT_CORNER = 6
/** Rooms that share a wall overlap by this much, so that only one of them draws it. */
export const OVERLAP = 0.04
export const REACH = 2 * FURNISHED_MARGIN + SLIVER

export const corridorOf = memoize((link: DrawnLink): Corridor => {
  const [from, to] = [link.from, link.to].map(({ section: { x, y } }) => ({ x, y }))
  const path = [from, ...(link.link.via ?? []).map(pointOf), to]
  const floor = path.length > 2 ? stroked([path], CORRIDOR) : [strip([from, to], CORRIDOR)]
  return { type: 'corridor', link, path, floor, bounds: boundsOf(floor.flat()) }
})

export const placeOf = memoize((card: Card) =>
  memoizeLatest((room?: Room): Place => {
    const { bounds } = card
    return { type: 'place', card, room, bounds, octagon: octagonOf(bounds) }
  }),
)

const marginOf = ({ card, room }: Place) => (room || card.section.room ? FURNISHED_MARGIN : MARGIN)
const shareRoom = (a: Place, b: Place) => a === b || (a.room !== undefined && a.room === b.room)

/** On which side each neighbour stops a floor, and how far out. A shared wall draws the floor up to it. */
function limitsOf(place: Place, near: (Place | Corridor)[]) {
  const mates = near.flatMap((it) => (it.type === 'place' && shareRoom(place, it) ? it.card : []))
  const area = grown(place.bounds, REACH)
  return near.flatMap((other) => {
    if (other.type === 'place') {
      if (shareRoom(place, other)) return []
      const { side, gap } = gapBetween(place.octagon, other.octagon)
      const isShared = gap < marginOf(place) + marginOf(other) + SLIVER
      return { other: other as Place | Corridor, side, margin: Math.max(0, gap / 2), isShared }
    }
    if (mates.includes(other.link.from) || mates.includes(other.link.to)) return []
    return segmentsOf(other.path).flatMap(([a, b]) => {
      const stretch = passage(a, b, area)?.map((share) => along(a, b, share))
      if (!stretch) return []
      const { side, gap } = gapBetween(place.octagon, octagonRound(stretch))
      const margin = Math.max(LEAST_MARGIN, gap - CORRIDOR / 2)
      return gap > CORRIDOR / 2 ? { other, side, margin, isShared: false } : []
    })
  })
}

const cell = (place: Place, octagon: Octagon, stops: Cell['stops']): Cell => ({
  place,
  octagon,
  stops,
  bounds: boundsOf(ringOf(octagon)),
})

/** A corner is cut off, unless a neighbour's wall runs on from it. */
function withCorners(octagon: Octagon, { octagon: own }: Place, stops: Cell['stops']): Octagon {
  return octagon.map((reach, side) => {
    if (side % 2 === 0) return reach
    const [before, after] = [turn(side, -1), turn(side, 1)]
    const cut = stops[before] || stops[after] ? 0 : CUT_CORNER
    const corner = Math.max(own[side], (octagon[before] + octagon[after]) * Math.SQRT1_2 - cut)
    return stops[side] ? Math.min(reach, corner) : corner
  })
}

const firstCells = fromNeighbours(REACH, (place: Place, near: (Place | Corridor)[]): Cell => {
  const limits = limitsOf(place, near).sort((a, b) => a.margin - b.margin)
  const stops: Cell['stops'] = []
  const octagon = place.octagon.map((reach, side) => {
    const here = limits.filter((it) => it.side === side)
    const isFree = side % 2 === 0 && here.every((it) => !it.isShared && it.margin > marginOf(place))
    if (isFree || here.length === 0) return reach + marginOf(place)
    stops[side] = here[0].other
    return reach + here[0].margin + OVERLAP
  })
  return cell(place, withCorners(octagon, place, stops), stops)
})

/** A neighbour may have stopped short at some third room. This one then comes the rest of the way. */
const closedUp = fromNeighbours(2 * SLIVER, (own: Cell, near: Cell[]): Cell => {
  const gaps = near
    .filter(({ place }) => !shareRoom(own.place, place))
    .map((other) => ({ other, ...gapBetween(own.octagon, other.octagon) }))
    .sort((a, b) => a.gap - b.gap)
  const stops = [...own.stops]
  const octagon = own.octagon.map((reach, side) => {
    const { other, gap = 0 } = gaps.find((it) => it.side === side) ?? {}
    if (side % 2 === 1 || !other || gap <= 0 || gap >= SLIVER) return reach
    if (stops[side]?.type === 'corridor' || other.stops[turn(side, 4)] === own.place) return reach
    stops[side] = other.place
    return reach + gap + OVERLAP
  })
  const isSame = octagon.every((it, side) => it === own.octagon[side])
  return isSame ? own : cell(own.place, withCorners(octagon, own.place, stops), stops)
})

export function cellsOf(places: Place[], corridors: Corridor[]): Cell[] {
  const cells = firstCells(places, [...places, ...corridors])
  return closedUp(cells, cells)
}
