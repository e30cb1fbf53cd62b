// A hall has no walls within it, so rails part the neighbours that have no plain way between them.
import { along, boundsOf, grown, overlap } from '../../base/geometry'
import { areSame, outsideOf, type Segment } from '../../base/polygons'
import type { Link } from '../../map/schema'
import { fromNeighbours } from './nearby'
import { DIRECTIONS, gapBetween, octagonRound, reachOf, ringOf, turn, widened } from './octagon'
import type { Corridor, Place } from './cells'

/** Sections further apart than this do not seem to adjoin. */
const WIDEST_GAP = 200
const MOST_OVERHANG = 12

const isPlain = ({ physique, state = 'open', oneWay }: Link) =>
  !physique && !oneWay && state === 'open'

/** Along the middle of the gap, for as far as the two face each other. */
function railBetween(a: Place, b: Place): { rail: Segment; gap: number } | undefined {
  const { side, gap } = gapBetween(a.octagon, b.octagon)
  if (gap <= 0 || gap > WIDEST_GAP) return undefined
  const middle = a.octagon[side] + gap / 2
  const [one, other] = [2, -2].map((eighths) => {
    const across = turn(side, eighths)
    const reach = Math.min(a.octagon[across], b.octagon[across]) + Math.min(gap / 2, MOST_OVERHANG)
    const [u, v] = [DIRECTIONS[side], DIRECTIONS[across]]
    return { x: u.x * middle + v.x * reach, y: u.y * middle + v.y * reach }
  })
  const faces = reachOf(one, turn(side, 2)) > reachOf(other, turn(side, 2))
  return faces ? { rail: [one, other], gap } : undefined
}

function railsOfPlace(place: Place, near: (Place | Corridor)[]): Segment[] {
  const places = near.filter((it) => it.type === 'place')
  const corridors = near.filter((it) => it.type === 'corridor')
  const isPlainlyLinked = ({ card }: Place) =>
    corridors.some(
      ({ link: { from, to, link } }) =>
        (from === card ? to === place.card : to === card && from === place.card) && isPlain(link),
    )
  const rails = places.slice(places.indexOf(place) + 1).flatMap((other) => {
    const between = other.room === place.room && railBetween(place, other)
    if (!between || isPlainlyLinked(other)) return []
    const middle = octagonRound([along(...between.rail, 0.5)])
    const isNearer = (it: Place) =>
      it !== place && it !== other && gapBetween(it.octagon, middle).gap < between.gap * 0.7
    return places.some(isNearer) ? [] : [between.rail]
  })
  const area = grown(boundsOf(rails.flat()), 1)
  const inTheWay = rails.length > 0 ? near.filter(({ bounds }) => overlap(bounds, area)) : []
  return outsideOf(
    rails,
    inTheWay.map((it) => (it.type === 'corridor' ? it.floor : [ringOf(widened(it.octagon, 0.5))])),
  )
}

/** Each place's rails. They may run on past its hall's walls. */
export const railsOf = fromNeighbours(WIDEST_GAP, railsOfPlace, areSame)
