import { baselineFor, type Shape } from '../../drawing/shapes'
import { textWidth, wrap } from '../../drawing/text-width'
import type { Span } from '../content'
import { placed } from '../place'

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

export function stacked(rows: readonly Row[]): Row {
  let height = 0
  const shapes = rows.flatMap((row) => {
    const y = height
    height += row.height
    return placed(row.shapes, { x: 0, y })
  })
  return { height, shapes }
}

/** A line end, or a word: an endless one comes in lengths that are quick to measure. */
const WORDS = /\n|[^ \t\r\n]{1,2000}/gu

/** Breaks text of mixed weights into lines. Spans are words apart. */
function* linesOf(spans: readonly Span[], width: number, size: number): Generator<Span[]> {
  const space = textWidth(' ', size)
  let line: Span[] = []
  let used = 0
  for (const { text, bold } of spans) {
    const measure = (part: string) => textWidth(part, size, bold)
    for (const [word] of text.matchAll(WORDS)) {
      if (word === '\n') {
        yield line
        line = []
        continue
      }
      const whole = measure(word)
      for (const piece of whole <= width ? [word] : wrap(word, width, measure)) {
        const length = piece === word ? whole : measure(piece)
        if (line.length > 0 && used + space + length > width) {
          yield line
          line = []
        }
        const last = line.at(-1)
        used = last ? used + space + length : length
        if (last && last.bold === bold) last.text += ` ${piece}`
        else line.push({ text: piece, bold })
      }
    }
  }
  yield line
}

/** Made one at a time, so that far too much text can be refused before it is all set. */
export function* textRows(spans: readonly Span[], width: number, size: number): Generator<Row> {
  const height = size * LEADING
  const y = baselineFor(height / 2, size)
  for (const line of linesOf(spans, width, size)) {
    let x = 0
    const shapes = line.map(({ text, bold }, index): Shape => {
      const before = line[index - 1]
      if (before) x += textWidth(`${before.text} `, size, before.bold)
      return { kind: 'text', text, x, y, size, bold, fill: 'ink' }
    })
    yield { height, shapes }
  }
}

/** One line, which ends in "…" if the text is too long for it. */
export function shortened(text: string, width: number, size: number, bold = false): string {
  const measure = (part: string) => textWidth(part, size, bold)
  const start = text.slice(0, 1000).replace(/\s+/g, ' ').trim()
  return measure(start) <= width ? start : `${wrap(start, width - measure('…'), measure)[0]}…`
}

export function rule(width: number, y: number, weight: number): Shape {
  const points = [0, width].map((x) => ({ x, y }))
  return { kind: 'line', points, stroke: 'edge', weight }
}
