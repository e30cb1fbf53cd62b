// Cards to cut out. They share their edges, so that a few straight cuts free them all.
import { centreOf, type Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { placed, type Figure, type Shape } from '../../drawing/shapes'
import { bold, type Entry } from '../content'
import { LEAST_TEXT } from '../paper'
import { blockRows } from '../text/blocks'
import {
  gap,
  heightOf,
  LEADING,
  rowsWithin,
  rule,
  shortened,
  stacked,
  textRows,
  type Row,
} from '../text/lines'
import { CUT_LINE, tooManyExtras, type CutOuts } from './cut-outs'

export interface CardFace {
  title: string
  subtitle: string
  /** Stands beside the title, and is scaled to suit it. */
  emblem: Figure
  entries: Entry[]
}

// In multiples of the body text's size.
const USUAL_WIDTH = 28
const PADDING = 1.3
const EMBLEM = 3.8
const TITLE = 1.6
const BETWEEN_ENTRIES = 0.5

export function cardCutOuts(heading: string, advice: string, faces: readonly CardFace[]): CutOuts {
  return { heading, advice, rows: (room, em) => cardRows(faces, room, em) }
}

function* cardRows(faces: readonly CardFace[], room: Size, em: number): Generator<Row> {
  const across = Math.max(1, Math.round(room.width / (USUAL_WIDTH * em)))
  const width = room.width / across
  const padding = PADDING * em
  const inside = { width: width - 2 * padding, height: room.height - 2 * padding }

  const gather = rowsWithin(LIMITS.pages * across * room.height, tooManyExtras)
  const cards = faces.flatMap((face) => gather(cardsOf(face, inside, em)))
  // All are one size, but for a giant and those beside it.
  const usual = cards.reduce(
    (most, { height }) => (height + padding <= inside.height / 2 ? Math.max(most, height) : most),
    0,
  )
  for (let first = 0; first < cards.length; first += across) {
    const row = cards.slice(first, first + across)
    const height = Math.max(usual, ...row.map((card) => card.height)) + 2 * padding
    const shapes = row.flatMap((card, column): Shape[] => [
      { kind: 'box', x: column * width, y: 0, width, height, ...CUT_LINE },
      ...placed(card.shapes, { x: column * width + padding, y: padding }),
    ])
    yield { height, shapes }
  }
}

/** One card, and as many more as it takes if that would be taller than the page. */
function* cardsOf(face: CardFace, { width, height }: Size, em: number): Generator<Row> {
  let rows = [header(face, width, em)]
  let used = rows[0].height
  for (const row of bodyRows(face, width, em)) {
    if (used + row.height > height) {
      yield stacked(rows)
      rows = [header({ ...face, subtitle: '(continued)' }, width, em)]
      used = heightOf(rows)
    }
    rows.push(row)
    used += row.height
  }
  yield stacked(rows)
}

function* bodyRows(face: CardFace, width: number, em: number): Generator<Row> {
  const { title, subtitle } = headings(face, width, em)
  if (!title.isWhole || !subtitle.isWhole) yield gap(BETWEEN_ENTRIES * em)
  if (!title.isWhole) yield* textRows([bold(face.title)], width, em)
  if (!subtitle.isWhole) yield* textRows([{ text: face.subtitle }], width, em)
  for (const entry of face.entries) {
    yield gap(BETWEEN_ENTRIES * em)
    for (const block of entry) yield* blockRows(block, width, em)
  }
}

/** Each gets one line. What is cut short there opens the card's text in full. */
function headings({ title, subtitle }: CardFace, width: number, em: number) {
  const line = (whole: string, size: number, isBold: boolean) => {
    const text = shortened(whole, width - (EMBLEM + 0.7) * em, size, isBold)
    return { text, size, bold: isBold, isWhole: !text.endsWith('…') || text === whole }
  }
  const large = line(title, TITLE * em, true)
  return {
    title: large.isWhole ? large : line(title, 1.15 * em, true),
    subtitle: line(subtitle, em, false),
  }
}

function header(face: CardFace, width: number, em: number): Row {
  const side = EMBLEM * em
  const { bounds, shapes: emblem } = face.emblem
  const scale = side / Math.max(bounds.width, bounds.height)
  const centre = centreOf(bounds)
  const shapes = placed(
    emblem,
    { x: side / 2 - centre.x * scale, y: side / 2 - centre.y * scale },
    scale,
  ).map((it) => (it.kind === 'text' ? { ...it, size: Math.max(it.size, LEAST_TEXT) } : it))
  const lines = Object.values(headings(face, width, em)).filter(({ text }) => text)
  const x = side + 0.7 * em
  let y = (side - lines.reduce((sum, { size }) => sum + size * LEADING, 0)) / 2
  for (const { text, size, bold } of lines) {
    shapes.push({ kind: 'text', text, x, y: y + size * 1.05, size, bold, fill: 'ink' })
    y += size * LEADING
  }
  shapes.push(rule(width, side + em * 0.4, em * 0.1))
  return { height: side + em * 0.5, shapes }
}
