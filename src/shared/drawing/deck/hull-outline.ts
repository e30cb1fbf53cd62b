// The shape of the hull: long straight runs round all that it must hold.
import { boundsOf, centreOf, type Point } from '../../base/geometry'
import { memoizeLatest } from '../../base/memoize'
import { areaOf, areSame, isInside, simplified, unionOf, type Region } from '../../base/polygons'
import {
  blunted,
  gapBetween,
  octagonAmong,
  octagonRound,
  outlineRound,
  ringOf,
  turn,
  widened,
  type Octagon,
} from './octagon'

/** From a room's wall to the outside. */
const SKIN = 13
/** The outline has no step shorter than this, and passes over bays that are narrower than that. */
const [STEP, BAY] = [30, 170]
const MOST_ADDED = 1.25
/** The narrowest gap within the ship that is left open to space. */
const LEAST_WELL = 54
/** Where across a gap, and down it, a well is tried. */
const SHARES = [0.3, 0.5, 0.7]
/** More parts than this are first gathered into a grid, so that a hull of any size is quick. */
const [MOST_PARTS, GRID] = [150, 10]

const middleOf = (it: Octagon, side: number) => (it[side] - it[turn(side, 4)]) / 2

function takeIn(octagon: Octagon, part: Octagon): void {
  for (let side = 0; side < 8; side++) if (part[side] > octagon[side]) octagon[side] = part[side]
}

function gathered(parts: readonly Octagon[]): Octagon[] {
  const all = [...parts[0]]
  for (const part of parts) takeIn(all, part)
  // In steps, so that the grid stays put while an outermost section is dragged.
  const size = 100 * Math.ceil(Math.max(all[0] + all[4], all[2] + all[6]) / GRID / 100)
  const squares = new Map<number, Octagon>()
  for (const part of parts) {
    const key = Math.floor(middleOf(part, 0) / size) * 1000 + Math.floor(middleOf(part, 2) / size)
    const square = squares.get(key)
    if (!square) squares.set(key, [...part])
    else takeIn(square, part)
  }
  return [...squares.values()].map((it) => it.map((reach) => 20 * Math.ceil(reach / 20)))
}

const sizeOf = (region: Region) => region.reduce((sum, ring) => sum + areaOf(ring), 0)

/** A ship is the same on both sides of its keel, if that takes little more hull. */
function evened(outline: Region): Region {
  const bounds = boundsOf(outline.flat())
  const [{ x, y }, isLevel] = [centreOf(bounds), bounds.width >= bounds.height]
  const mirrored = (it: Point) =>
    isLevel ? { x: it.x, y: 2 * y - it.y } : { x: 2 * x - it.x, y: it.y }
  const both = unionOf([...outline, ...outline.map((ring) => ring.map(mirrored).reverse())])
  return sizeOf(both) < MOST_ADDED * sizeOf(outline) ? both : outline
}

/** A well in each wide gap that the deck runs round. */
function wells(parts: Octagon[], covered: Region): Region {
  return covered.flatMap((ring) => {
    if (-areaOf(ring) < LEAST_WELL ** 2) return []
    const [{ x, y, width, height }, within] = [boundsOf(ring), octagonRound(ring)]
    const near = parts.filter((it) => gapBetween(it, within).gap < 1)
    const [well] = SHARES.flatMap((across) =>
      SHARES.map((down) => ({ x: x + across * width, y: y + down * height })),
    )
      .filter((it) => isInside([ring], it))
      .map((it) => blunted(octagonAmong(near, it, within), LEAST_WELL / 5))
      .filter((it) => it.every((reach, side) => reach + it[turn(side, 4)] >= LEAST_WELL))
      .map(ringOf)
      .sort((a, b) => areaOf(b) - areaOf(a))
    return well ? [well.reverse()] : []
  })
}

/** In whole millimetres and from a set corner, so that the same outline always has the same numbers. */
function tidied(ring: Point[]): Point[] {
  const kept = simplified(ring, 0.6).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))
  const first = kept.indexOf(kept.toSorted((a, b) => a.x - b.x || a.y - b.y)[0])
  return [...kept.slice(first), ...kept.slice(0, first)]
}

/** Gives back the last one while it is the same, so that what follows from it is kept. */
function steady() {
  let last: Region = []
  return (region: Region): Region => (last = areSame(region, last) ? last : region)
}

const [steadyEdge, steadyOutline] = [steady(), steady()]
const outerOf = memoizeLatest((edge: Region) => outlineRound(evened(edge), BAY, STEP).map(tidied))

/** The hull round those parts, with its wells. It is the same object while it is the same shape. */
export function hullOutline(all: readonly Octagon[]): Region {
  const parts = (all.length > MOST_PARTS ? gathered(all) : all).map((it) => widened(it, SKIN))
  const covered = unionOf(parts.map(ringOf))
  const edge = steadyEdge(covered.filter((it) => areaOf(it) > 0))
  return steadyOutline([...outerOf(edge), ...wells(parts, covered)])
}
