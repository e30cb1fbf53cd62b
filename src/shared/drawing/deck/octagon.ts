// Rooms and hulls are built from octagons, so all their sides run level, upright or at 45°.
import { along, distance, type Point, type Rect } from '../../base/geometry'
import { areaOf, offset, unionOf, type Region } from '../../base/polygons'

/** How far a shape reaches in each of the eight directions. */
export type Octagon = number[]

const D = Math.SQRT1_2
/** Clockwise from the right, so the odd ones are the diagonals. */
export const DIRECTIONS: Point[] = [
  { x: 1, y: 0 },
  { x: D, y: D },
  { x: 0, y: 1 },
  { x: -D, y: D },
  { x: -1, y: 0 },
  { x: -D, y: -D },
  { x: 0, y: -1 },
  { x: D, y: -D },
]

/** The direction that is that many eighths of a turn further on. */
export const turn = (side: number, eighths: number): number => (side + eighths + 8) % 8

export const reachOf = (point: Point, side: number): number =>
  point.x * DIRECTIONS[side].x + point.y * DIRECTIONS[side].y

export function octagonRound(points: readonly Point[]): Octagon {
  const octagon = DIRECTIONS.map(() => -Infinity)
  for (const point of points)
    for (let side = 0; side < 8; side++)
      octagon[side] = Math.max(octagon[side], reachOf(point, side))
  return octagon
}

export const octagonOf = ({ x, y, width, height }: Rect): Octagon =>
  octagonRound([x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y }))))

export const widened = (octagon: Octagon, by: number): Octagon => octagon.map((it) => it + by)

/** The side of `a` on which `b` lies, and the gap there. It is negative if they overlap. */
export function gapBetween(a: Octagon, b: Octagon): { side: number; gap: number } {
  let [side, best] = [0, -Infinity]
  for (let each = 0; each < 8; each++) {
    // Two things that face each other are parted squarely.
    const score = (-b[turn(each, 4)] - a[each]) * (each % 2 ? 0.9 : 1)
    if (score > best) side = each
    best = Math.max(best, score)
  }
  return { side, gap: -b[turn(side, 4)] - a[side] }
}

const HAIR = 1e-6

/** Its corners, clockwise. A side that the others leave no room for is left out. */
export function ringOf(octagon: Octagon): Point[] {
  const [right, , bottom, , left, , top] = octagon
  if (!(left + right > 0 && top + bottom > 0)) return []
  let ring = [
    { x: -left, y: -top },
    { x: right, y: -top },
    { x: right, y: bottom },
    { x: -left, y: bottom },
  ]
  for (const side of [1, 3, 5, 7]) {
    const cut: Point[] = []
    let before = ring[ring.length - 1]
    for (const corner of ring) {
      const was = reachOf(before, side) - octagon[side]
      const is = reachOf(corner, side) - octagon[side]
      if (Math.min(was, is) < -HAIR && Math.max(was, is) > HAIR)
        cut.push(along(before, corner, was / (was - is)))
      if (is <= HAIR) cut.push(corner)
      before = corner
    }
    ring = cut
  }
  return ring
}

/** With every right angle cut off by that much. */
export function blunted(octagon: Octagon, by: number): Octagon {
  const tight = octagonRound(ringOf(octagon))
  const corner = (side: number) => (tight[turn(side, -1)] + tight[turn(side, 1)]) * Math.SQRT1_2
  return tight.map((reach, side) => Math.min(reach, corner(side) - by))
}

const outerRings = (region: Region) => region.filter((ring) => areaOf(ring) > 0)

const ROUNDS = 6

/** An outline with long straight runs: it has no holes, no bay narrower than `bay`, and no step under `step`. */
export function outlineRound(region: Region, bay: number, step: number): Region {
  let outline = outerRings(offset(offset(outerRings(region), bay / 2), -bay / 2))
  for (let round = 0; round < ROUNDS; round++) {
    const patches = outline.flatMap((ring) => patchesFor(ring, step))
    if (patches.length === 0) break
    outline = outerRings(unionOf([...outline, ...patches]))
  }
  return outline
}

/** What fills each inward corner that has a short side. */
function patchesFor(ring: Point[], step: number): Region {
  return ring.flatMap((corner, at) => {
    const [before, after] = [ring.at(at - 1)!, ring[(at + 1) % ring.length]]
    const isShort = Math.min(distance(before, corner), distance(corner, after)) < step
    if (!isShort || areaOf([before, corner, after]) > -0.5) return []
    // A hair larger, or rounding would leave a crack.
    return [ringOf(widened(octagonRound([before, corner, after]), 0.02))]
  })
}

/** The largest octagon about a point that keeps clear of others, or near it. */
export function octagonAmong(others: readonly Octagon[], centre: Point, within: Octagon): Octagon {
  const [own, octagon] = [octagonRound([centre]), [...within]]
  const gaps = others.map((other) => ({ other, ...gapBetween(own, other) }))
  for (const { other, side, gap } of gaps.sort((a, b) => a.gap - b.gap)) {
    const isClear = gapBetween(octagonRound(ringOf(octagon)), other).gap >= 0
    if (!isClear) octagon[side] = Math.min(octagon[side], own[side] + gap)
  }
  return octagon
}
