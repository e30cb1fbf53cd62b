// How each kind of block looks in a column. `em` is the size of body text.
import { sum } from '../../base/lists'
import { baselineFor, centredText, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import type { Blank, Block, ReadAloud, Stats } from '../content'
import { cardRows } from './creature-card'
import { HEADING, inPieces, shortened, SMALL, stacked, type Row } from './lines'
import { proseRows, slanted } from './masthead'
import { paragraphRows } from './paragraphs'
import { trackRows } from './tracks'

// In multiples of the body text's size.
const HEADING_RULE = 1.55
/** More to read aloud goes on in another box, which may be in the next column. */
const DEEPEST_BOX = 13

export function blockRows(block: Block, width: number, em: number): Iterable<Row> {
  switch (block.kind) {
    case 'paragraph':
      return paragraphRows(block, width, em)
    case 'stats':
      return [statsLine(block, width, em) ?? statsRow(block, width, em)]
    case 'readAloud':
      return readAloudRows(block, width, em)
    case 'blank':
      return [blankRow(block, width, em)]
    case 'track':
      return trackRows(block, width, em)
    case 'card':
      return cardRows(block, width, em)
  }
}

export const CONTINUED = '(continued)'

export function headingRule(from: number, to: number, em: number): Shape {
  const points = [from, to].map((x) => ({ x, y: HEADING_RULE * em }))
  return { kind: 'line', points, stroke: 'bulkhead', weight: em * 0.11 }
}

export function headingRow(heading: string, width: number, em: number, note = ''): Row {
  const [size, y, x] = [em * 1.25, em * 1.12, em * 1.25]
  const text = shortened(heading, width - x - textWidth(note, em), size, HEADING)
  const shapes: Shape[] = [
    slanted(0, em * 0.5, em * 1.4, 'hazard', em * (HEADING_RULE - 1.4)),
    { kind: 'text', text, x, y, size, ...HEADING, fill: 'ink' },
    headingRule(0, width, em),
  ]
  // The rule may run on over other columns, so the note keeps to its heading.
  const place = { x: x + textWidth(text, size, HEADING) + em * 0.5, y }
  if (note) shapes.push({ kind: 'text', text: note, ...place, size: em * SMALL, fill: 'muted' })
  return { height: em * (HEADING_RULE + 0.45), shapes }
}

/** Italics on a tint, behind a heavy bar. What the designer has stressed stands upright. */
function* readAloudRows({ paragraphs }: ReadAloud, width: number, em: number): Generator<Row> {
  const [x, y, padding] = [em * 0.85, em * 0.2, em * 0.25]
  const slanting = paragraphs.map((spans) => spans.map((it) => ({ ...it, italic: !it.italic })))
  for (const rows of inPieces(proseRows(slanting, width - x - 2 * padding, em), DEEPEST_BOX * em)) {
    const text = stacked(rows)
    const height = text.height + 2 * padding
    const bar = [y + em * 0.14, y + height - em * 0.14].map((end) => ({ x: em * 0.14, y: end }))
    const shapes: Shape[] = [
      { kind: 'box', x: 0, y, width, height, fill: 'floorWarm', stroke: 'seam', weight: em * 0.04 },
      { kind: 'line', points: bar, stroke: 'bulkhead', weight: em * 0.28 },
      ...placed(text.shapes, { x, y: y + padding }),
    ]
    yield { height: height + 2 * y, shapes }
  }
}

/** Each figure beside its name, if there is room. */
function statsLine({ stats }: Stats, width: number, em: number): Row | undefined {
  const nameSize = em * SMALL
  const needs = stats.map(
    ({ name, value }) => textWidth(`${name} `, nameSize) + textWidth(value, em, true),
  )
  const spare = (width - sum(needs)) / (stats.length + 1)
  if (spare < em * 0.3) return undefined
  const [y, height] = [em * 0.15, em * 1.5]
  const baseline = baselineFor(y + height / 2, em)
  const shapes: Shape[] = [
    { kind: 'box', x: 0, y, width, height, radius: em * 0.35, stroke: 'edge', weight: em * 0.06 },
  ]
  let x = spare * 0.7
  stats.forEach(({ name, value }, index) => {
    const figure = { x: x + needs[index], y: baseline, align: 'right', bold: true } as const
    shapes.push(
      { kind: 'text', text: name, x, y: baseline, size: nameSize, fill: 'muted' },
      { kind: 'text', text: value, ...figure, size: em, fill: 'ink' },
    )
    x += needs[index] + spare * (1 + 0.6 / Math.max(1, stats.length - 1))
  })
  return { height: height + 2 * y, shapes }
}

function statsRow({ stats }: Stats, width: number, em: number): Row {
  const [nameSize, valueSize] = [em * SMALL, em * 1.15]
  const needs = stats.map(({ name, value }) =>
    Math.max(textWidth(name, nameSize), textWidth(value, valueSize, true)),
  )
  const spare = (width - sum(needs)) / stats.length
  const [y, height] = [em * 0.25, em * 2.8]
  const edge = { stroke: 'edge', weight: em * 0.06 } as const
  const shapes: Shape[] = [{ kind: 'box', x: 0, y, width, height, radius: em * 0.35, ...edge }]
  let left = 0
  stats.forEach(({ name, value }, index) => {
    const x = left + (needs[index] + spare) / 2
    const points = [y, y + height].map((end) => ({ x: left, y: end }))
    if (index > 0) shapes.push({ kind: 'line', points, ...edge })
    shapes.push(
      centredText(name, { x, y: y + em * 0.72 }, nameSize, { fill: 'muted' }),
      centredText(value, { x, y: y + em * 1.98 }, valueSize, { fill: 'ink', bold: true }),
    )
    left += needs[index] + spare
  })
  return { height: height + 2 * y, shapes }
}

function blankRow({ name }: Blank, width: number, em: number): Row {
  const y = em * 2
  const points = [textWidth(`${name} `, em, true), width].map((x) => ({ x, y }))
  const shapes: Shape[] = [
    { kind: 'text', text: name, x: 0, y, size: em, bold: true, fill: 'ink' },
    { kind: 'line', points, stroke: 'edge', weight: em * 0.06 },
  ]
  return { height: y + em * 0.4, shapes }
}
