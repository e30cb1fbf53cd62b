// Round pieces to cut out, each the size of a space.
import { around, type Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { SMALL_TEXT, SPACE } from '../../drawing/card'
import type { Paint } from '../../drawing/palette'
import { creditOf } from '../../drawing/portraits/credit'
import { centredText, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import { drawBadge, type Token } from '../../drawing/token'
import { widestWord, wrap, type Wording } from '../../drawing/text/wrap'
import { bold } from '../content'
import { LEAST_TEXT, POINT } from '../paper'
import { shortened, textRows, type Row } from '../text/lines'
import { CUT_LINE, tooManyExtras, type CutOuts } from './cut-outs'

export interface CutOutToken {
  /** At true size about the origin. */
  outline: Shape[]
  /**
   * A few characters, or a picture `EMBLEM` across about the origin. With none, the outline holds
   * a portrait, and the name is on a plate across its foot.
   */
  emblem?: string | Shape[]
  name: string
  /** Two or three characters at its foot. */
  badge?: string
  paint: Paint
  /** For the name, on a ground that is not pale. */
  ink?: Paint
  /** The creature that it stands for. A marker has none. */
  token?: Token
}

export interface TokenSheet extends CutOuts {
  pieces: readonly CutOutToken[]
}

// In millimetres, to fit inside every outline that a token can have.
export const EMBLEM = 6.5
const LABEL_WIDTH = 12.5
const NAME_WIDTH = 15.8
const BADGE_TEXT = 2.9
const GAP = 2

const NAME_SIZES = [9 * POINT, 8 * POINT, LEAST_TEXT]

export function tokenSheet(
  heading: string,
  advice: string,
  pieces: readonly CutOutToken[],
): TokenSheet {
  const credit = creditOf(pieces.flatMap(({ outline }) => outline))
  return { heading, advice, credit, pieces, rows: (room, em) => pieceRows(pieces, room, em) }
}

function* pieceRows(pieces: readonly CutOutToken[], room: Size, em: number): Generator<Row> {
  const pitch = SPACE + GAP
  const across = Math.floor((room.width + GAP) / pitch)
  if ((pieces.length / across) * pitch > LIMITS.pages * room.height) throw tooManyExtras()

  const abridged: CutOutToken[] = []
  for (let first = 0; first < pieces.length; first += across) {
    const shapes = pieces.slice(first, first + across).flatMap((piece, column) => {
      const name = fittedName(piece.name, em)
      if (!name.isWhole) abridged.push(piece)
      return placed(drawPiece(piece, name), { x: column * pitch + SPACE / 2, y: SPACE / 2 })
    })
    yield { height: pitch, shapes }
  }
  for (const { emblem, name } of abridged) {
    const label = typeof emblem === 'string' ? [bold(emblem), { text: 'is' }] : []
    yield* textRows([...label, { text: name }], room.width, em)
  }
}

/** As large as keeps its words whole on two lines. A longer name is cut short, and given in full below. */
export function fittedName(name: string, em: number, width = NAME_WIDTH) {
  const start = name.slice(0, 200).replace(/\s+/g, ' ').trim()
  const linesAt = (size: number): Wording[] =>
    wrap({ text: start }, { width, size }).map(({ wording }) => wording)
  const keepsWords = (size: number) =>
    linesAt(size).length <= (size > 8 * POINT ? 1 : 2) && widestWord(start, size) <= width
  const size = NAME_SIZES.find((it) => it < em && keepsWords(it)) ?? LEAST_TEXT
  const lines = linesAt(size)
  if (lines.length <= 2) return { size, lines, isWhole: true }
  const rest = shortened(start.slice(lines[0].text.length), width, size)
  return { size, lines: [lines[0], { text: rest }], isWhole: false }
}

/** One piece on its own, about the origin. */
export const drawCutOut = (piece: CutOutToken): Shape[] =>
  drawPiece(piece, fittedName(piece.name, NAME_SIZES[0]))

function drawPiece(
  { outline, emblem, badge, paint, ink = 'ink' }: CutOutToken,
  { size, lines }: ReturnType<typeof fittedName>,
): Shape[] {
  const lift = lines.length === 1 ? 0 : badge ? 1.8 : 1
  const top = { x: 0, y: -2.4 - lift }
  const shapes: Shape[] = [
    { kind: 'circle', x: 0, y: 0, radius: (SPACE - CUT_LINE.weight) / 2, ...CUT_LINE },
    ...outline,
  ]
  const step = size * 1.08
  let first = 2.8 - lift
  if (typeof emblem === 'string') {
    const labelSize = Math.min(EMBLEM, LABEL_WIDTH / textWidth(emblem, 1, true))
    shapes.push(
      centredText(emblem, top, Math.max(labelSize, LEAST_TEXT), { fill: paint, bold: true }),
    )
  } else if (emblem) shapes.push(...placed(emblem, top))
  else {
    const width = Math.max(...lines.map(({ text }) => textWidth(text, size))) + 2.4
    const plate = around(
      { x: 0, y: lines.length === 1 ? 6 : 5.2 },
      width,
      lines.length * step + 0.9,
    )
    shapes.push({ kind: 'box', ...plate, radius: 1.6, fill: 'card', stroke: paint, weight: 0.3 })
    first = plate.y + 0.35 + step / 2
  }

  lines.forEach(({ text, runs }, line) => {
    shapes.push(centredText(text, { x: 0, y: first + line * step }, size, { fill: ink, runs }))
  })
  if (badge) {
    const { shapes: plate } = drawBadge(badge, { x: 0, y: 0 }, paint)
    shapes.push(...placed(plate, { x: 0, y: 7.5 }, BADGE_TEXT / SMALL_TEXT))
  }
  return shapes
}
