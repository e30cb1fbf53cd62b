import type { Paint } from '../drawing/palette'
import { baselineFor, type Shape } from '../drawing/shapes'
import { textWidth, wrap } from '../drawing/text-width'
import type { Span } from './content'
import { placed } from './place'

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

/** Breaks text of mixed weights into lines. Spans are words apart. */
function linesOf(spans: readonly Span[], width: number, size: number): Span[][] {
  const lines: Span[][] = [[]]
  let used = 0
  const newLine = () => {
    lines.push([])
    used = 0
  }
  const add = (word: string, bold: boolean | undefined) => {
    const wordWidth = textWidth(word, size, bold)
    if (used > 0 && used + textWidth(' ', size) + wordWidth > width) newLine()
    const line = lines[lines.length - 1]
    const last = line.at(-1)
    used += wordWidth + (last ? textWidth(' ', size) : 0)
    if (last && last.bold === bold) last.text += ` ${word}`
    else line.push({ text: word, bold })
  }
  for (const { text, bold } of spans) {
    const measure = (part: string) => textWidth(part, size, bold)
    for (const [word] of text.matchAll(/\n|[^ \t\r\n]+/g)) {
      if (word === '\n') newLine()
      else for (const piece of wrap(word, width, measure)) add(piece, bold)
    }
  }
  return lines
}

export function textRows(
  spans: readonly Span[],
  width: number,
  size: number,
  fill: Paint = 'ink',
): Row[] {
  const height = size * LEADING
  const y = baselineFor(height / 2, size)
  return linesOf(spans, width, size).map((line) => {
    let next = 0
    const shapes = line.map(({ text, bold }): Shape => {
      const x = next
      next += textWidth(`${text} `, size, bold)
      return { kind: 'text', text, x, y, size, bold, fill }
    })
    return { height, shapes }
  })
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
