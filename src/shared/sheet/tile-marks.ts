// What is printed on a tile besides the map.
import { baselineFor, type Shape } from '../drawing/shapes'
import type { Point, Rect } from '../map/geometry'
import { letterAt } from '../map/letters'
import { SMALL } from './lines'
import { OVERLAP, type Tile } from './tiles'

export const RULER = 100
/** How far a cut mark stands out from the map. */
export const MARK = 2.5
const HAIR = 0.2

export const tileName = ({ column, row }: Pick<Tile, 'column' | 'row'>): string =>
  `${letterAt(column)}${row + 1}`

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

/** Marks in line with each edge. They stop short of it, so that a trimmed tile shows none. */
export function cutMarks({ x, y, width, height }: Rect): Shape[] {
  const reach = [OVERLAP / 4, OVERLAP / 2 + MARK]
  return [-1, 1].flatMap((across) =>
    [-1, 1].flatMap((down) => {
      const corner = { x: across < 0 ? x : x + width, y: down < 0 ? y : y + height }
      return [
        stroke(...reach.map((by) => ({ ...corner, x: corner.x + by * across }))),
        stroke(...reach.map((by) => ({ ...corner, y: corner.y + by * down }))),
      ]
    }),
  )
}

/** A guide for scissors, faint enough not to spoil the map. */
export function cutLine(from: Point, to: Point): Shape {
  return { kind: 'line', points: [from, to], stroke: 'edge', weight: HAIR * 0.6, dash: [1.5, 2.5] }
}
