// Regions of the plane. Clipper joins, cuts and grows them.
import { Clipper, EndType, FillRule, JoinType } from 'clipper2-ts'
import { along, distance, heading, segmentsOf, type Point } from './geometry'

/** Closed rings. One that lies within another is a hole. */
export type Region = Point[][]
export type Segment = [Point, Point]

/** Clipper works in whole numbers, here hundredths of a millimetre. */
const UNITS = 100
const toUnits = (lines: readonly Point[][]) =>
  lines.map((line) =>
    line.map(({ x, y }) => ({ x: Math.round(x * UNITS), y: Math.round(y * UNITS) })),
  )
const fromUnits = (rings: Region): Region =>
  Clipper.simplifyPaths(rings, UNITS / 20).map((ring) =>
    ring.map(({ x, y }) => ({ x: x / UNITS, y: y / UNITS })),
  )

/** Without the corners that lie within that many millimetres of a straight line. */
export const simplified = (ring: Point[], tolerance: number): Point[] =>
  Clipper.simplifyPathD(ring, tolerance)

export const unionOf = (rings: Region): Region =>
  fromUnits(Clipper.union(toUnits(rings), FillRule.NonZero))

export const intersectionOf = (a: Region, b: Region): Region =>
  fromUnits(Clipper.intersect(toUnits(a), toUnits(b), FillRule.NonZero))

export const differenceOf = (a: Region, b: Region): Region =>
  fromUnits(Clipper.difference(toUnits(a), toUnits(b), FillRule.NonZero))

/** A turn of 45° keeps its point, and a sharper one is cut off. */
const MITRE_LIMIT = 1.2

/** Grown on every side, or shrunk if `by` is negative. */
export const offset = (region: Region, by: number): Region =>
  fromUnits(
    Clipper.inflatePaths(toUnits(region), by * UNITS, JoinType.Miter, EndType.Polygon, MITRE_LIMIT),
  )

/** The ground that lines of that width cover. */
export const stroked = (lines: Point[][], width: number): Region =>
  fromUnits(
    Clipper.inflatePaths(toUnits(lines), (width * UNITS) / 2, JoinType.Miter, EndType.Square, 1.5),
  )

/** A band of that width along a segment. */
export function strip([a, b]: Segment, width: number): Point[] {
  const { x, y } = heading(a, b)
  const beside = (end: Point, by: number) => ({ x: end.x - y * by, y: end.y + x * by })
  return [beside(a, -width / 2), beside(b, -width / 2), beside(b, width / 2), beside(a, width / 2)]
}

/** The segment, longer by that much at each end. */
export function lengthened([a, b]: Segment, by: number): Segment {
  const share = by / (distance(a, b) || 1)
  return [along(a, b, -share), along(a, b, 1 + share)]
}

/** Negative for a hole. */
export const areaOf = (ring: Point[]): number => Clipper.areaD(ring)

export const edgesOf = (region: Region): Segment[] =>
  region.flatMap((ring) => segmentsOf([...ring, ring[0]]))

export function isInside(region: Region, { x, y }: Point): boolean {
  let inside = false
  for (const ring of region) {
    let a = ring[ring.length - 1]
    for (const b of ring) {
      if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside
      a = b
    }
  }
  return inside
}

/** A piece shorter than this is rounding error. */
const LEAST_PIECE = 0.05

/** The parts of segments that lie inside a region, and those outside it. Clipper is too slow at this for every frame. */
export function split(segments: readonly Segment[], region: Region) {
  const parts = { inside: [] as Segment[], outside: [] as Segment[] }
  const put = (piece: Segment) =>
    (isInside(region, along(piece[0], piece[1], 0.5)) ? parts.inside : parts.outside).push(piece)
  for (const segment of segments) {
    const shares = crossings(segment, region)
    if (!shares) parts.outside.push(segment)
    else if (shares.length === 0) put(segment)
    else {
      let from = segment[0]
      for (const share of [...shares.sort((p, q) => p - q), 1]) {
        const to = along(segment[0], segment[1], share)
        if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > LEAST_PIECE) put([from, to])
        from = to
      }
    }
  }
  return parts
}

/** How far along a segment it crosses each edge. Undefined if the region is all to one side of it. */
function crossings(segment: Segment, region: Region): number[] | undefined {
  const a = segment[0]
  const dx = segment[1].x - a.x
  const dy = segment[1].y - a.y
  let shares: number[] | undefined
  for (const ring of region) {
    let from = ring[ring.length - 1]
    for (const to of ring) {
      const fromSide = dx * (from.y - a.y) - dy * (from.x - a.x)
      const toSide = dx * (to.y - a.y) - dy * (to.x - a.x)
      if (fromSide > 0 !== toSide > 0) {
        const { x, y } = along(from, to, fromSide / (fromSide - toSide))
        const share = ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)
        shares ??= []
        if (share > 0 && share < 1) shares.push(share)
      }
      from = to
    }
  }
  return shares
}

export const areSame = (a: readonly Point[][], b: readonly Point[][]): boolean =>
  a.length === b.length &&
  a.every(
    (line, at) =>
      line.length === b[at].length &&
      line.every(({ x, y }, corner) => x === b[at][corner].x && y === b[at][corner].y),
  )

export const outsideOf = (segments: Segment[], regions: readonly Region[]): Segment[] =>
  regions.reduce<Segment[]>((left, region) => split(left, region).outside, segments)

/** Segments that follow on from each other, as lines. */
export function chained(segments: readonly Segment[]): Point[][] {
  const lines: Point[][] = []
  for (const [a, b] of segments) {
    const last = lines.at(-1)
    if (last && distance(last.at(-1)!, a) < LEAST_PIECE) last.push(b)
    else lines.push([a, b])
  }
  return lines
}
