// The top and the foot of each page.
import { LIMITS } from '../../base/limits'
import type { Paint } from '../../drawing/palette'
import { baselineFor, centredText, placed, type Shape, type Span } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import {
  atMost,
  HEADING,
  LEADING,
  rule,
  shortened,
  SMALL,
  stacked,
  textRows,
  type Row,
} from './lines'

const TITLE_SIZES = [2.3, 1.9, 1.6, 1.3]
/** A line of the briefing is hard to follow past this many times its size. */
const LONGEST_LINE = 66

export interface Titles {
  title: string
  number?: number
  /** A line or two, for the band's far end. */
  byline?: string[]
}

/** A parallelogram that leans to the right, from `left` to `right` along its foot. */
export function slanted(left: number, right: number, height: number, fill: Paint, y = 0): Shape {
  const lean = height * 0.35
  const points = [
    { x: left + lean, y },
    { x: right + lean, y },
    { x: right, y: y + height },
    { x: left, y: y + height },
  ]
  return { kind: 'line', points, closed: true, fill, stroke: 'bulkhead', weight: 0.2 }
}

/** Only as much of it is dark as the title needs, to spare ink. A title may be too long to be whole. */
export function titleBand({ title, number, byline = [] }: Titles, width: number, em: number) {
  const height = em * 3.9
  const [cut, lean, middle] = [height * 0.25, height * 0.35, height / 2]
  const outlined = (fill: Paint, weight: number, ...corners: number[][]): Shape => {
    const points = corners.map(([x, y]) => ({ x, y }))
    return { kind: 'line', points, closed: true, fill, stroke: 'bulkhead', weight }
  }
  const leftEnd = [
    [cut, height],
    [0, height - cut],
    [0, 0],
  ]
  const digits = number === undefined ? '' : String(number).padStart(2, '0')
  const tab = digits ? textWidth(digits, em * 2.1, HEADING) + em * 1.5 : cut + em * 0.4

  const small = em * 0.92
  const lines = byline.map((it) => shortened(it, width * 0.36, small, HEADING))
  const bylineRoom = Math.max(0, ...lines.map((it) => textWidth(it, small, HEADING))) + em * 1.5
  const x = tab + lean + em * 0.8
  const room = width - bylineRoom - x - em * 2.4
  const opening = title.slice(0, 1000).replace(/\s+/g, ' ')
  const size = em * (TITLE_SIZES.find((it) => textWidth(opening, em * it, HEADING) <= room) ?? 1.3)
  const set = (text: string) => textRows([{ text, ...HEADING }], room, size, { fill: 'onVoid' })
  const whole = title.length > 1000 ? undefined : atMost(2, set(opening))
  const words = stacked(whole ?? [...set(shortened(title, room, size, HEADING))])
  const isRightToLeft = words.shapes.some((it) => it.kind === 'text' && it.align === 'right')
  const used = Math.min(room, textWidth(opening, size, HEADING))
  const end = x + used + em * 0.6

  const stripes = [0, 1, 2]
    .map((step) => end + em * (0.45 + step * 0.85))
    .filter((left) => left + lean + em < width - bylineRoom)
  const shapes = [
    outlined('floor', 0.35, ...leftEnd, [width - cut, 0], [width, cut], [width, height]),
    slanted(tab, end, height, 'void'),
    ...stripes.map((left) => slanted(left, left + em * 0.4, height, 'hazard')),
    outlined('hazard', 0.35, ...leftEnd, [tab + lean, 0], [tab, height]),
    ...(digits
      ? [centredText(digits, { x: (tab + lean / 2) / 2, y: middle }, em * 2.1, INK_HEADING)]
      : []),
    ...placed(words.shapes, {
      x: isRightToLeft ? x + used - room : x,
      y: middle - words.height / 2,
    }),
    ...lines.map((text, at): Shape => {
      const y = baselineFor(middle + (at - (lines.length - 1) / 2) * small * LEADING, small)
      return {
        kind: 'text',
        text,
        x: width - em * 1.1,
        y,
        size: small,
        align: 'right',
        ...INK_HEADING,
      }
    }),
  ]
  return { height, shapes, isWhole: whole !== undefined }
}

const INK_HEADING = { ...HEADING, fill: 'ink' } as const

/** Paragraphs, with a little space between them. */
export function* proseRows(paragraphs: readonly Span[][], width: number, size: number) {
  for (const [index, spans] of paragraphs.entries()) {
    let y = index > 0 ? size * 0.45 : 0
    for (const row of textRows(spans, width, size)) {
      yield y ? { height: row.height + y, shapes: placed(row.shapes, { x: 0, y }) } : row
      y = 0
    }
  }
}

/** In two columns if its lines would be too long. None if it is deeper than `most`. */
export function briefingRow(
  paragraphs: readonly Span[][],
  width: number,
  size: number,
  most: number,
) {
  const lines = Math.floor(most / (size * LEADING))
  const isNarrow = width <= LONGEST_LINE * size
  const wide = atMost(isNarrow ? lines : Math.min(2, lines), proseRows(paragraphs, width, size))
  if (wide || isNarrow) return wide && stacked(wide)

  const column = width / 2 - size * 0.75
  const rows = atMost(2 * lines, proseRows(paragraphs, column, size))
  if (!rows) return undefined
  const middle = Math.ceil(rows.length / 2)
  // A paragraph's first row is the taller for the space above it.
  const half =
    [middle, middle + 1, middle - 1].find((at) => rows[at]?.height > rows[0].height) ?? middle
  const sides = [rows.slice(0, half), rows.slice(half)].map(stacked)
  const lifts = [0, (rows[half]?.height ?? 0) - rows[0].height]
  const [first] = rows[0].shapes
  const places = first?.kind === 'text' && first.align === 'right' ? [1, 0] : [0, 1]
  const shapes = sides.flatMap((side, at) =>
    placed(side.shapes, { x: places[at] * (width - column), y: -lifts[at] }),
  )
  return { height: Math.max(...sides.map(({ height }) => height)), shapes }
}

export const runningHeadHeight = (em: number): number => em * 2.8

interface Folio {
  page: number
  pages: number
  revision?: string
}

function folioText({ page, pages, revision }: Folio): string {
  const parts = [revision && `Revision ${revision}`, pages > 1 && `Page ${page} of ${pages}`]
  return parts.filter(Boolean).join(' · ')
}

const folioRoom = (folio: Folio, em: number) => textWidth(folioText(folio), em * SMALL) + em

/** The page's number and revision mark, at the right of a line. */
export function drawFolio(folio: Folio, width: number, y: number, em: number): Shape[] {
  const [text, size] = [folioText(folio), em * SMALL]
  return text ? [{ kind: 'text', text, x: width, y, size, align: 'right', fill: 'ink' }] : []
}

/** The foot of a page with a title band: any credits, in `size`, and room for the folio. */
export function footRow(
  { credits = '', revision }: { credits?: string; revision?: string },
  width: number,
  em: number,
  size: number,
): Row {
  const room = width - folioRoom({ page: LIMITS.pages, pages: LIMITS.pages, revision }, em)
  const { height, shapes } = stacked([
    ...textRows([{ text: credits }], room, size, { fill: 'muted' }),
  ])
  const whole = Math.max(height, em * SMALL) + em * 0.6
  return { height: whole, shapes: placed(shapes, { x: 0, y: whole - height }) }
}

/** Says which level a loose page belongs to, and which part of it this is. */
export function runningHead(
  { title, part }: { title: string; part?: string },
  folio: Folio,
  width: number,
  em: number,
): Shape[] {
  const [x, size] = [em * 1.9, em * 1.15]
  const ending = part ? `${title && ' · '}${part}` : ''
  const room = width - x - folioRoom(folio, em) - textWidth(ending, size, HEADING)
  const text = shortened(title, room, size, HEADING) + ending
  return [
    slanted(0, em * 0.45, em * 1.5, 'hazard', em * 0.1),
    slanted(em * 0.7, em * 0.9, em * 1.5, 'void', em * 0.1),
    { kind: 'text', text, x, y: em * 1.15, size, ...INK_HEADING },
    rule(width, em * 1.6, em * 0.12),
  ]
}
