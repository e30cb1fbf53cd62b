import { baselineFor, placed, type Shape, type Span } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import { linesOf } from '../../drawing/wrap'

/** A strip that is never split, drawn from its own top left corner. */
export interface Row {
  height: number
  shapes: Shape[]
}

export const LEADING = 1.35
/** Captions, as a share of body text. */
export const SMALL = 0.88

export const heightOf = (rows: readonly Row[]): number =>
  rows.reduce((sum, row) => sum + row.height, 0)

export const gap = (height: number): Row => ({ height, shapes: [] })

/** Gathers rows, and throws as soon as all that it has been given are taller than `room`. */
export const rowsWithin = (room: number, tooLong: () => Error) => (rows: Iterable<Row>) =>
  Array.from(rows, (row) => {
    room -= row.height
    if (room < 0) throw tooLong()
    return row
  })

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
  { isEntry = false } = {},
): Generator<Row> {
  const height = size * LEADING
  const y = baselineFor(height / 2, size)
  for (const { wording, startsAtRight } of linesOf(spans, { width, size, isEntry })) {
    const place = startsAtRight ? ({ x: width, align: 'right' } as const) : { x: 0 }
    const shape: Shape = { kind: 'text', ...wording, ...place, y, size, fill: 'ink' }
    yield { height, shapes: wording.text ? [shape] : [] }
  }
}

/** One line, which ends in "…" if the text is too long for it. */
export function shortened(text: string, width: number, size: number, bold = false): string {
  const start = text.slice(0, 1000).replace(/\s+/g, ' ').trim()
  if (textWidth(start, size, bold) <= width) return start
  const [first] = linesOf([{ text: start, bold }], {
    width: width - textWidth('…', size, bold),
    size,
  })
  return `${first.wording.text}…`
}

export function rule(width: number, y: number, weight: number): Shape {
  const points = [0, width].map((x) => ({ x, y }))
  return { kind: 'line', points, stroke: 'edge', weight }
}
