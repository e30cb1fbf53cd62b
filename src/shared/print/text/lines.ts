import { centreOf, type Rect } from '../../base/geometry'
import type { Paint } from '../../drawing/palette'
import {
  baselineFor,
  placed,
  type Figure,
  type Shape,
  type Span,
  type TextStyle,
} from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import { linesOf } from '../../drawing/text/wrap'

/** A strip that is never split, drawn from its own top left corner. */
export interface Row {
  height: number
  shapes: Shape[]
  /** Only for a card, which can be drawn taller than it needs to be. */
  stretched?(height: number): Shape[]
}

export const HEADING = { heading: true } as const
export const LEADING = 1.3
/** Captions, as a share of body text. */
export const SMALL = 0.88

export const heightOf = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.height, 0)

export const gap = (height: number): Row => ({ height, shapes: [] })

/** A layout measures far more rows than it uses, so the costly ones are drawn only when asked for. */
export function lazyRow(height: number, draw: () => Shape[]): Row {
  let shapes: Shape[] | undefined
  return {
    height,
    get shapes() {
      return (shapes ??= draw())
    },
  }
}

/** Gathers rows, and throws as soon as all that it has been given are taller than `room`. */
export const rowsWithin = (room: number, tooLong: () => Error) => (rows: Iterable<Row>) =>
  Array.from(rows, (row) => {
    room -= row.height
    if (room < 0) throw tooLong()
    return row
  })

/** None if there are more. */
export function atMost(most: number, rows: Iterable<Row>): Row[] | undefined {
  const taken: Row[] = []
  for (const row of rows) if (taken.push(row) > most) return undefined
  return taken
}

/** The rows in runs, none deeper than `most`. There is always one. */
export function* inPieces<Part extends Row>(rows: Iterable<Part>, most: number): Generator<Part[]> {
  let piece: Part[] = []
  for (const row of rows) {
    if (heightOf(piece) + row.height > most) {
      yield piece
      piece = []
    }
    piece.push(row)
  }
  yield piece
}

/** A figure's shapes, as large as fits in the middle of a box. */
export function fitted({ bounds, shapes }: Figure, box: Rect): Shape[] {
  const scale = Math.min(box.width / bounds.width, box.height / bounds.height)
  const [from, to] = [centreOf(bounds), centreOf(box)]
  return placed(shapes, { x: to.x - from.x * scale, y: to.y - from.y * scale }, scale)
}

export function stacked(rows: readonly Row[]): Row {
  let height = 0
  const shapes = rows.flatMap((row) => {
    const y = height
    height += row.height
    return placed(row.shapes, { x: 0, y })
  })
  return { height, shapes }
}

/** Made one at a time, so that far too much text can be refused before it is all set. */
export function* textRows(
  spans: readonly Span[],
  width: number,
  size: number,
  { isEntry = false, fill = 'ink' }: { isEntry?: boolean; fill?: Paint } = {},
): Generator<Row> {
  const height = size * LEADING
  const y = baselineFor(height / 2, size)
  for (const { wording, startsAtRight } of linesOf(spans, { width, size, isEntry })) {
    const place = startsAtRight ? ({ x: width, align: 'right' } as const) : { x: 0 }
    const shape: Shape = { kind: 'text', ...wording, ...place, y, size, fill }
    yield { height, shapes: wording.text ? [shape] : [] }
  }
}

/** One line, which ends in "…" if the text is too long for it. */
export function shortened(
  text: string,
  width: number,
  size: number,
  style: TextStyle = {},
): string {
  const start = text.slice(0, 1000).replace(/\s+/g, ' ').trim()
  if (textWidth(start, size, style) <= width) return start
  const [first] = linesOf([{ text: start, ...style }], {
    width: width - textWidth('…', size, style),
    size,
  })
  return `${first.wording.text}…`
}

export function rule(width: number, y: number, weight: number): Shape {
  const points = [0, width].map((x) => ({ x, y }))
  return { kind: 'line', points, stroke: 'edge', weight }
}
