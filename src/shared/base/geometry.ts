// Plane geometry, in millimetres at table size, with y downwards.
export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

export interface Rect extends Point, Size {}

/** As a canvas, an SVG and a PDF all take it. */
export type Matrix = [number, number, number, number, number, number]

export const ORIGIN = { x: 0, y: 0 }

export const pointOf = ([x, y]: readonly [number, number]): Point => ({ x, y })

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y })

/** The point turned clockwise about another. */
export function turnedAbout(point: Point, pivot: Point, degrees: number): Point {
  const cos = Math.cos((degrees * Math.PI) / 180)
  const sin = Math.sin((degrees * Math.PI) / 180)
  const { x, y } = minus(point, pivot)
  return { x: pivot.x + x * cos - y * sin, y: pivot.y + x * sin + y * cos }
}

/** Positive where `c` lies clockwise of the line from `a` to `b`, and 0 on it. */
export const crossProduct = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

/** The point a share of the way from `a` to `b`. */
export function along(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }
}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
})

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

export const sharedArea = (a: Rect, b: Rect): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function around(centre: Point, width: number, height = width): Rect {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height }
}

/** The least rectangle that holds them all, or an empty one at the origin. */
export function boundsOf(items: readonly (Point | Rect)[]): Rect {
  if (items.length === 0) return { x: 0, y: 0, width: 0, height: 0 }
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const item of items) {
    left = Math.min(left, item.x)
    top = Math.min(top, item.y)
    right = Math.max(right, item.x + ('width' in item ? item.width : 0))
    bottom = Math.max(bottom, item.y + ('height' in item ? item.height : 0))
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

/** The shares of the way from `a` to `b` at which the segment enters and leaves `rect`. */
export function passage(a: Point, b: Point, rect: Rect): [number, number] | undefined {
  let [enters, leaves] = [0, 1]
  for (const [axis, size] of [
    ['x', rect.width],
    ['y', rect.height],
  ] as const) {
    const [step, near] = [b[axis] - a[axis], rect[axis] - a[axis]]
    if (step === 0) {
      if (near > 0 || near + size < 0) return undefined
      continue
    }
    enters = Math.max(enters, Math.min(near / step, (near + size) / step))
    leaves = Math.min(leaves, Math.max(near / step, (near + size) / step))
  }
  return enters <= leaves ? [enters, leaves] : undefined
}

/** The point of a segment that is nearest to another. */
export function nearestOn([a, b]: readonly [Point, Point], { x, y }: Point): Point {
  const [dx, dy] = [b.x - a.x, b.y - a.y]
  const share = ((x - a.x) * dx + (y - a.y) * dy) / (dx ** 2 + dy ** 2 || 1)
  return along(a, b, Math.max(0, Math.min(1, share)))
}

export const distanceToSegment = (point: Point, a: Point, b: Point): number =>
  distance(point, nearestOn([a, b], point))

export function segmentsOf(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((point, index) => [points[index], point])
}

export function distanceToPath(point: Point, path: readonly Point[]): number {
  return segmentsOf(path).reduce(
    (least, [a, b]) => Math.min(least, distanceToSegment(point, a, b)),
    Infinity,
  )
}

export const halfWay = (path: readonly Point[]) => partWay(path, 0.5)

/** The point a share of the way along a path, and the path's direction there as a unit vector. */
export function partWay(path: readonly Point[], share: number): { point: Point; direction: Point } {
  const segments = segmentsOf(path)
  let left = segments.reduce((sum, [a, b]) => sum + distance(a, b), 0) * share
  for (const [a, b] of segments) {
    const length = distance(a, b)
    if (length > 0 && left <= length)
      return { point: along(a, b, left / length), direction: heading(a, b) }
    left -= length
  }
  return { point: path[0], direction: { x: 1, y: 0 } }
}

/** The unit vector from `a` towards `b`. */
export function heading(a: Point, b: Point): Point {
  const length = distance(a, b)
  return length === 0 ? { x: 1, y: 0 } : { x: (b.x - a.x) / length, y: (b.y - a.y) / length }
}
