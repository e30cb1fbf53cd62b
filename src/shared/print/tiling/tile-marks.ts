// What is printed on a tile besides the map.
import type { Point, Rect } from '../../base/geometry'
import { baselineFor, type Shape } from '../../drawing/shapes'
import { SMALL } from '../text/lines'

export const RULER = 100
/** How far a seam's mark stands out from the map. */
export const MARK = 2.5
const HAIR = 0.2

const stroke = (...points: Point[]): Shape => ({
  kind: 'line',
  points,
  stroke: 'ink',
  weight: HAIR,
})

export const rulerHeight = (em: number): number => em * 1.1

/** From its top left corner, with its caption to the right. */
export function drawRuler({ x, y }: Point, em: number): Shape[] {
  const height = rulerHeight(em)
  const foot = y + height
  const ticks = Array.from({ length: RULER / 5 + 1 }, (_, index) => {
    const share = index % 10 === 0 ? 1 : index % 2 === 0 ? 0.6 : 0.3
    return stroke({ x: x + index * 5, y: foot }, { x: x + index * 5, y: foot - height * share })
  })
  const size = em * SMALL
  const caption = { x: x + RULER + em / 2, y: baselineFor(y + height / 2, size), size }
  return [
    stroke({ x, y: foot }, { x: x + RULER, y: foot }),
    ...ticks,
    { kind: 'text', text: `${RULER} mm`, ...caption, fill: 'ink' },
  ]
}

/** Marks in line with each seam, just outside the part of the map that the page shows. */
export function seamMarks(own: Rect, shown: Rect): Shape[] {
  const seams = (start: 'x' | 'y', length: 'width' | 'height') =>
    [own[start], own[start] + own[length]].filter(
      (at) => at > shown[start] + HAIR && at < shown[start] + shown[length] - HAIR,
    )
  const ends = (start: number, length: number) => [
    [start - MARK, start],
    [start + length, start + length + MARK],
  ]
  return [
    ...seams('x', 'width').flatMap((x) =>
      ends(shown.y, shown.height).map((end) => stroke(...end.map((y) => ({ x, y })))),
    ),
    ...seams('y', 'height').flatMap((y) =>
      ends(shown.x, shown.width).map((end) => stroke(...end.map((x) => ({ x, y })))),
    ),
  ]
}

/** A guide for scissors, faint enough not to spoil the map. */
export function cutLine(from: Point, to: Point): Shape {
  return { kind: 'line', points: [from, to], stroke: 'edge', weight: HAIR * 0.6, dash: [1.5, 2.5] }
}
