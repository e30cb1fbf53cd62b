// Cards to cut out. They share their edges, so that a few straight cuts free them all.
import { grown, ORIGIN, type Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { cutBox, SPACE } from '../../drawing/card'
import type { Paint } from '../../drawing/palette'
import { creditOf } from '../../drawing/portraits/credit'
import { baselineFor, placed, type Shape } from '../../drawing/shapes'
import { drawEmblem, type Emblem } from '../../drawing/signs'
import { drawFace, drawToken, paintsOf, type Token } from '../../drawing/token'
import { bold, type Entry } from '../content'
import { blockRows } from '../text/blocks'
import { gap, heightOf, rowsWithin, shortened, stacked, textRows, type Row } from '../text/lines'
import { CUT_LINE, tooManyExtras, type CutOuts } from './cut-outs'

export interface CardFace {
  title: string
  subtitle: string
  /** Stands beside the title, and gives the card its colour. */
  token: Token
  /** On the token, for a thing that has no portrait. */
  emblem?: Emblem
  entries: Entry[]
}

// In multiples of the body text's size.
const USUAL_WIDTH = 28
const PADDING = 1.7
const FRAME = 0.7
const EMBLEM = 5.8
const BAND = 2.9
const TITLE = 1.7
const BETWEEN_ENTRIES = 0.5

export function cardCutOuts(heading: string, advice: string, faces: readonly CardFace[]): CutOuts {
  const credit = creditOf(faces.flatMap(({ token }) => drawFace(token, ORIGIN)))
  return { heading, advice, credit, rows: (room, em) => cardRows(faces, room, em) }
}

function* cardRows(faces: readonly CardFace[], room: Size, em: number): Generator<Row> {
  const across = Math.max(1, Math.round(room.width / (USUAL_WIDTH * em)))
  const width = room.width / across
  const padding = PADDING * em
  const inside = { width: width - 2 * padding, height: room.height - 2 * padding }

  const gather = rowsWithin(LIMITS.pages * across * room.height, tooManyExtras)
  const cards = faces.flatMap((face) =>
    gather(cardsOf(face, inside, em)).map((card) => ({ ...card, ...paintsOf(face.token) })),
  )
  // All are one size, but for a giant and those beside it.
  const usual = cards.reduce(
    (most, { height }) => (height + padding <= inside.height / 2 ? Math.max(most, height) : most),
    0,
  )
  for (let first = 0; first < cards.length; first += across) {
    const row = cards.slice(first, first + across)
    const height = Math.max(usual, ...row.map((card) => card.height)) + 2 * padding
    const shapes = row.flatMap((card, column): Shape[] => {
      const edge = { x: column * width, y: 0, width, height }
      return [
        { kind: 'box', ...edge, ...CUT_LINE },
        cutBox(grown(edge, -FRAME * em), { stroke: card.line, weight: em * 0.12 }, em, em),
        ...placed(card.shapes, { x: edge.x + padding, y: padding }),
      ]
    })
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
  const line = (whole: string, size: number, heading: boolean) => {
    const text = shortened(whole, width - (EMBLEM + 1.8) * em, size, { heading })
    return { text, size, heading, isWhole: !text.endsWith('…') || text === whole }
  }
  const large = line(title, TITLE * em, true)
  return {
    title: large.isWhole ? large : line(title, 1.15 * em, true),
    subtitle: line(subtitle, 1.1 * em, false),
  }
}

/** The portrait, and a band of its colour that runs out from behind it. */
function header(face: CardFace, width: number, em: number): Row {
  const { token } = face
  const { line, face: fill, mark } = paintsOf(token)
  const side = EMBLEM * em
  const middle = { x: side / 2, y: side / 2 }
  const [top, foot] = [0.7 * em, (0.7 + BAND) * em]
  const points = [
    { x: middle.x, y: top },
    { x: width, y: top },
    { x: width, y: foot - em },
    { x: width - em, y: foot },
    { x: middle.x, y: foot },
  ]
  const { title, subtitle } = headings(face, width, em)
  const write = ({ text, size, heading }: typeof title, y: number, fill: Paint): Shape[] =>
    text
      ? [{ kind: 'text', text, x: side + 0.8 * em, y: baselineFor(y, size), size, heading, fill }]
      : []
  const emblem = face.emblem
    ? [...drawFace(token, ORIGIN), ...drawEmblem(face.emblem, ORIGIN, SPACE / 2)]
    : drawToken(token, ORIGIN).shapes
  const scale = side / (SPACE - 1.5)
  const halo: Shape = { ...emblem[0], fill: 'card', stroke: undefined }
  const shapes: Shape[] = [
    { kind: 'line', points, closed: true, fill, stroke: line, weight: em * 0.1 },
    ...placed([halo], middle, 1.15 * scale),
    ...placed(emblem, middle, scale),
    ...write(title, (top + foot) / 2, mark),
    ...write(subtitle, foot + 1.1 * em, 'ink'),
  ]
  return { height: side + em * 0.3, shapes }
}
