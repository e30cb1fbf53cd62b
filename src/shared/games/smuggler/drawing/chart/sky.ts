// The framed field of stars that a chart is drawn on.
import {
  along,
  centreOf,
  contains,
  distance,
  grown,
  minus,
  plus,
  segmentsOf,
  turnedAbout,
  type Point,
  type Rect,
} from '../../../../base/geometry'
import { memoizeLatest } from '../../../../base/memoize'
import { edgesOf, chained, split } from '../../../../base/polygons'
import { cutBox } from '../../../../drawing/card'
import { inLook } from '../../../../drawing/look'
import { cornersOf, pathOfLines, type Figure, type Shape } from '../../../../drawing/shapes'
import type { Look } from '../../../../map/schema'
import { blob, chanceOf, circle, dots, polar, times, TURN } from './sketch'

/** In millimetres: the least sky round the marks, the steps in which it grows, and the frame's width. */
const [MARGIN, STEP, BORDER] = [3, 2, 3]
/** The sky is made in squares that are fixed to the map, so the stars stay put as the frame grows. */
const SQUARE = 220
/** A vast map has larger squares, and not more of them. */
const MOST_ACROSS = 5
const CUT = 7
const NEBULAE = ['violet', 'ocean', 'coral'] as const

function squaresOver(area: Rect): Rect[] {
  const doublings = Math.ceil(Math.log2(Math.max(area.width, area.height) / SQUARE / MOST_ACROSS))
  const side = SQUARE * 2 ** Math.max(0, doublings)
  const starts = (from: number, length: number) => {
    const first = Math.floor(from / side)
    return times(Math.ceil((from + length) / side) - first, (at) => (first + at) * side)
  }
  return starts(area.y, area.height).flatMap((y) =>
    starts(area.x, area.width).map((x) => ({ x, y, width: side, height: side })),
  )
}

/** The nearest point of the sky, whose corners are cut. It is far quicker than clipping, as the frame is dragged. */
function confined(point: Point, area: Rect): Point {
  const centre = centreOf(area)
  const { x, y } = minus(point, centre)
  const [across, down] = [
    Math.min(Math.abs(x), area.width / 2),
    Math.min(Math.abs(y), area.height / 2),
  ]
  const over = Math.max(0, across + down + CUT - (area.width + area.height) / 2) / 2
  return plus(centre, { x: Math.sign(x) * (across - over), y: Math.sign(y) * (down - over) })
}

/** Veils, one within another, which add up to a glow. */
function nebulaIn({ x, y, width }: Rect, area: Rect): Shape[] {
  const chance = chanceOf(`nebula ${x} ${y}`)
  const centre = { x: x + width * chance(0.15, 0.85), y: y + width * chance(0.15, 0.85) }
  const [tilt, size] = [chance(-55, -10), width * chance(0.24, 0.36)]
  if (!contains(grown(area, size), centre)) return []
  const fill = NEBULAE[Math.abs(x / width + (2 * y) / width) % NEBULAE.length]
  return times(7, (veil): Shape => {
    const drift = polar(chance(0, size / 4), chance(0, TURN))
    const ring = blob(chance, drift, size * (1 - veil / 8), 0.55, 100).map((it) =>
      confined(turnedAbout(plus(centre, { x: 1.6 * it.x, y: 0.8 * it.y }), centre, tilt), area),
    )
    return pathOfLines([ring], true, { fill, opacity: 0.04 })
  })
}

function starsIn(square: Rect, within: Rect, look: Look): Shape[] {
  const chance = chanceOf(`stars ${square.x} ${square.y}`)
  const some = (count: number) =>
    times(count, () => ({
      x: square.x + chance(0, square.width),
      y: square.y + chance(0, square.height),
    })).filter((it) => contains(within, it))
  const sparkles = some(5).map((star) =>
    times(8, (at) => polar(at % 2 ? 0.5 : 2.6, (TURN * at) / 8, star)),
  )
  return [
    dots(some(40), 'starlight', 1),
    pathOfLines(sparkles, true, { fill: 'starlight', stroke: 'starlight', weight: 0.15 }),
    ...(look === 'blueprint' ? [] : [dots(some(170), 'starlight', 0.5, { opacity: 0.7 })]),
  ]
}

/** Rings of distance and lines of bearing, from the middle. */
function grid(area: Rect, within: Point[]): Shape {
  const [centre, reach] = [centreOf(area), Math.hypot(area.width, area.height) / 2]
  const gap = Math.max(50, reach / 7)
  const lines = [
    ...times(Math.floor(reach / gap), (ring) => circle(centre, gap * (ring + 1))),
    ...times(12, (at) => [gap, reach].map((far) => polar(far, (TURN * at) / 12, centre))),
  ]
  const seen = chained(split(lines.flatMap(segmentsOf), [within]).inside)
  return pathOfLines(seen, false, { stroke: 'starlight', weight: 0.25, opacity: 0.5 })
}

/** A band with a scale along it, as on a sea chart. */
function frame(area: Rect): Shape[] {
  const outer = cutBox(grown(area, BORDER), {}, CUT + 0.6 * BORDER, CUT + 0.6 * BORDER)
  const inner = cutBox(area, {}, CUT, CUT)
  const corners = cornersOf(grown(area, BORDER / 2))
  const scale = edgesOf([corners]).flatMap(([a, b]) => {
    const count = 2 * Math.min(30, Math.round(distance(a, b) / 40)) + 1
    return times((count - 1) / 2, (at) => [1, 2].map((end) => along(a, b, (2 * at + end) / count)))
  })
  return [
    pathOfLines([outer.points, inner.points.toReversed()], true, {
      fill: 'card',
      stroke: 'bulkhead',
      weight: 0.6,
    }),
    pathOfLines(scale, false, { stroke: 'bulkhead', weight: 1 }),
  ]
}

const skyOf = memoizeLatest((look: Look, x: number, y: number, right: number, foot: number) => {
  const area = { x, y, width: right - x, height: foot - y }
  const ground = cutBox(area, { fill: 'sky' }, CUT, CUT)
  const squares = squaresOver(area)
  const shapes = [
    ground,
    ...(look === 'blueprint' ? [] : squares.flatMap((it) => nebulaIn(it, area))),
    grid(area, ground.points),
    ...squares.flatMap((it) => starsIn(it, grown(area, -CUT / 2 - 1), look)),
    ...frame(area),
  ]
  return { bounds: grown(area, BORDER), shapes: inLook(look, shapes) }
})

/** Round all that is marked on the chart. */
export function drawSky(marks: Rect, look: Look): Figure {
  const { x, y, width, height } = grown(marks, MARGIN)
  const [before, after] = [Math.floor, Math.ceil].map(
    (round) => (at: number) => STEP * round(at / STEP),
  )
  return skyOf(look, before(x), before(y), after(x + width), after(y + height))
}
