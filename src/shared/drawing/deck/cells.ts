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
import { memoize, memoizeEach, memoizeLatest } from '../../base/memoize'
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

/** A section, by its letter, or a corridor that passes by. */
type Stop = string
const PASSING = 'corridor'

export interface Cell {
  place: Place
  octagon: Octagon
  bounds: Rect
  /** What each side stops at, if anything. */
  stops: (Stop | undefined)[]
}

/** The floor round a card: where it is squeezed, as a rule, and where there is furniture to fit in. */
export const [LEAST_MARGIN, MARGIN, FURNISHED_MARGIN] = [3, 14, 20]
/** Two rooms share a wall rather than leave less hull than this between them. */
const SLIVER = 14
const CUT_CORNER = 6
/** Rooms that share a wall overlap by this much, so that only one of them draws it. */
export const OVERLAP = 0.04
export const REACH = 2 * FURNISHED_MARGIN + SLIVER

export const corridorsOf = memoizeEach((link: DrawnLink): Corridor => {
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

/** On which side a neighbour stops a floor, and how far out. A shared wall draws the floor up to it. */
interface Limit {
  stop: Stop
  side: number
  margin: number
  isShared: boolean
}

function limitsOf(place: Place, near: (Place | Corridor)[]): Limit[] {
  const mates = near.flatMap((it) => (it.type === 'place' && shareRoom(place, it) ? it.card : []))
  const area = grown(place.bounds, REACH)
  return near.flatMap((other): Limit | Limit[] => {
    if (other.type === 'place') {
      if (shareRoom(place, other)) return []
      const { side, gap } = gapBetween(place.octagon, other.octagon)
      const isShared = gap < marginOf(place) + marginOf(other) + SLIVER
      return {
        stop: other.card.section.id,
        side,
        margin: Math.max(0, gap / 2),
        isShared,
      }
    }
    if (mates.includes(other.link.from) || mates.includes(other.link.to)) return []
    return segmentsOf(other.path).flatMap(([a, b]) => {
      const stretch = passage(a, b, area)?.map((share) => along(a, b, share))
      if (!stretch) return []
      const { side, gap } = gapBetween(place.octagon, octagonRound(stretch))
      const margin = Math.max(LEAST_MARGIN, gap - CORRIDOR / 2)
      return gap > CORRIDOR / 2 ? { stop: PASSING, side, margin, isShared: false } : []
    })
  })
}

/** Its corners are cut off, but for those from which a neighbour's wall runs on. */
function cellOf(place: Place, sides: Octagon, stops: Cell['stops']): Cell {
  const octagon = sides.map((reach, side) => {
    if (side % 2 === 0) return reach
    const [before, after] = [turn(side, -1), turn(side, 1)]
    const cut = stops[before] || stops[after] ? 0 : CUT_CORNER
    const corner = (sides[before] + sides[after]) * Math.SQRT1_2 - cut
    return Math.min(Math.max(place.octagon[side], corner), stops[side] ? reach : Infinity)
  })
  return { place, octagon, stops, bounds: boundsOf(ringOf(octagon)) }
}

const isSameCell = (a: Cell, b: Cell) =>
  a.octagon.every((reach, side) => reach === b.octagon[side] && a.stops[side] === b.stops[side])

const firstCells = fromNeighbours(
  REACH,
  (place: Place, near: (Place | Corridor)[]): Cell => {
    const limits = limitsOf(place, near).sort((a, b) => a.margin - b.margin)
    const stops: Cell['stops'] = []
    const sides = place.octagon.map((reach, side) => {
      const here = limits.filter(
        (it) => it.side === side && (side % 2 === 0 || it.stop === PASSING),
      )
      const isFree =
        side % 2 === 0 && here.every((it) => !it.isShared && it.margin > marginOf(place))
      if (isFree || here.length === 0) return reach + marginOf(place)
      stops[side] = here[0].stop
      return reach + here[0].margin + OVERLAP
    })
    return cellOf(place, sides, stops)
  },
  isSameCell,
)

/** Closes up to a neighbour that stopped short at some third room, and meets one at a corner half way. */
const fitted = fromNeighbours(
  SLIVER,
  (own: Cell, near: Cell[]): Cell => {
    const [{ place }, sides, stops] = [own, [...own.octagon], [...own.stops]]
    const others = near
      .filter((other) => !shareRoom(place, other.place))
      .map((other) => ({ other, ...gapBetween(own.octagon, other.octagon) }))
      .sort((a, b) => a.gap - b.gap)
    for (const side of [0, 2, 4, 6]) {
      const { other, gap = 0 } = others.find((it) => it.side === side && it.gap > -SLIVER) ?? {}
      if (!other || gap <= 0 || gap >= SLIVER || stops[side] === PASSING) continue
      if (other.stops[turn(side, 4)] === place.card.section.id) continue
      stops[side] = other.place.card.section.id
      sides[side] += gap + OVERLAP
    }
    for (const { other } of others.filter(({ gap }) => gap < -4 * OVERLAP)) {
      const { side, gap } = gapBetween(place.octagon, other.place.octagon)
      if (side % 2 === 0) continue
      stops[side] = other.place.card.section.id
      sides[side] = Math.min(sides[side], place.octagon[side] + Math.max(0, gap / 2) + OVERLAP)
    }
    return sides.every((it, side) => it === own.octagon[side]) ? own : cellOf(place, sides, stops)
  },
  isSameCell,
)

export function cellsOf(places: Place[], corridors: Corridor[]): Cell[] {
  const cells = firstCells(places, (places as (Place | Corridor)[]).concat(corridors))
  return fitted(cells, cells)
}
