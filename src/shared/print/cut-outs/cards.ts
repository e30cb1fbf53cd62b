// A poker-size card, in the look of the page. Paper and Tabletop Simulator both show these shapes.
import { centreOf, grown, ORIGIN, type Rect } from '../../base/geometry'
import { cutBox, SPACE } from '../../drawing/card'
import type { Paint } from '../../drawing/palette'
import { baselineFor, centredText, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import { drawPortrait, drawToken, paintsOf, tokenLabels, type Token } from '../../drawing/token'
import { bold, paragraph, plain, type Entry } from '../content'
import { LEAST_TEXT, POINT } from '../paper'
import { blockRows, CONTINUED } from '../text/blocks'
import {
  atMost,
  gap,
  HEADING,
  heightOf,
  shortened,
  stacked,
  textRows,
  type Row,
} from '../text/lines'
import { slanted } from '../text/masthead'

export interface CardFace {
  title: string
  subtitle: string
  /** Gives the card its colour and its portrait. */
  token: Token
  /** In place of the portrait: `SPACE` across, about the origin. */
  art?: Shape[]
  /** Up to four, beside the picture. */
  stats?: { name: string; value: string }[]
  entries: Entry[]
  /** What is ticked in play. It keeps to the card's foot. */
  foot?: Entry
}

export interface CardDeck {
  name: string
  faces: CardFace[]
  /** It is not among the Heroes' own cards. */
  isOfEnemies?: boolean
}

// In millimetres.
export const CARD = { width: 63.5, height: 88.9 }
/** Clear of the edge, so that a cut may stray. */
const FRAME = grown({ ...ORIGIN, ...CARD }, -2.6)
const CORNER = 2.4
const PADDING = 2
const BAND = 9.6
const SUBTITLE = 5
const TEXT_WIDTH = FRAME.width - 2 * PADDING
const ART_TOP = FRAME.y + BAND + SUBTITLE
/** For the picture and the text together. */
const ROOM = FRAME.height - BAND - SUBTITLE - PADDING
const DEEPEST_ART = 42
/** More than any card holds. */
const MOST_ROWS = 25

/** The text is the first of these sizes that leaves so much for the picture. Captions stay over 7 pt. */
const FITS = [
  { em: 10 * POINT, art: 32 },
  { em: 9 * POINT, art: 26 },
  { em: 8.5 * POINT, art: 22 },
  { em: 8 * POINT, art: 19 },
]
const TITLE_FITS = [
  { size: 14 * POINT, lines: 1 },
  { size: 11.5 * POINT, lines: 1 },
  { size: 9.5 * POINT, lines: 2 },
]

/** One card, and as many more as its text needs. They are made one at a time, so as to be refused early. */
export function* drawCards(face: CardFace): Generator<Shape[]> {
  const head = headOf(face)
  const entries = [...head.leftOver, ...face.entries]
  const foot = face.foot ? [face.foot] : []
  for (const { em, art } of FITS) {
    const [body, ticks] = [entries, foot].map((it) => atMost(MOST_ROWS, rowsOf(it, em)))
    const spare = body && ticks ? ROOM - heightOf(body) - heightOf(ticks) : 0
    if (spare < art) continue
    const depth = Math.min(spare, DEEPEST_ART)
    return yield drawCard(face, head.shapes, depth, [...body!, gap(spare - depth), ...ticks!])
  }

  const { em, art } = FITS.at(-1)!
  const later = headOf({ ...face, subtitle: `${CONTINUED} ${face.subtitle}` }).shapes
  let isFirst = true
  for (const rows of dealt([...entries, ...foot], em, ROOM - art)) {
    const depth = isFirst ? Math.min(ROOM - heightOf(rows), DEEPEST_ART) : 0
    yield drawCard(face, isFirst ? head.shapes : later, depth, rows)
    isFirst = false
  }
}

/** The rows of each card. An entry is split only if no card could hold it whole. */
function* dealt(entries: readonly Entry[], em: number, firstRoom: number): Generator<Row[]> {
  let [rows, left] = [[] as Row[], firstRoom]
  for (const entry of entries) {
    const whole = atMost(MOST_ROWS, rowsOf([entry], em))
    let together = whole && rows.length > 0 && heightOf(whole) <= ROOM ? heightOf(whole) : 0
    for (const row of whole ?? rowsOf([entry], em)) {
      if (Math.max(row.height, together) > left) {
        yield rows
        ;[rows, left] = [[], ROOM]
      }
      rows.push(row)
      left -= row.height
      together = 0
    }
  }
  yield rows
}

function* rowsOf(entries: readonly Entry[], em: number): Generator<Row> {
  for (const entry of entries) {
    // The space goes with the first line, so that no card holds nothing else.
    let space = em * 0.4
    for (const block of entry) {
      for (const row of blockRows(block, TEXT_WIDTH, em)) {
        yield stacked([gap(space), row])
        space = 0
      }
    }
  }
}

function drawCard(face: CardFace, head: Shape[], depth: number, rows: Row[]): Shape[] {
  const { line } = paintsOf(face.token)
  return [
    ...head,
    ...(depth > 0 ? drawArt(face, { ...FRAME, y: ART_TOP, height: depth }) : []),
    ...placed(stacked(rows).shapes, { x: FRAME.x + PADDING, y: ART_TOP + depth + 0.4 }),
    cutBox(FRAME, { stroke: line, weight: 0.5 }, CORNER, CORNER),
  ]
}

/** The title band, and the line under it. What is cut short there opens the card's text in full. */
function headOf({ title, subtitle, token }: CardFace) {
  const { face, mark, line } = paintsOf(token)
  const { x, y, width } = FRAME
  const [tab, room] = [7.6, width - 7.6 - PADDING]
  const set = (text: string, size: number) =>
    textRows([{ text, ...HEADING }], room, size, { fill: 'onVoid' })
  const whole = TITLE_FITS.map(({ size, lines }) => atMost(lines, set(title, size))).find(Boolean)
  const least = TITLE_FITS.at(-1)!.size
  const words = stacked(whole ?? [...set(shortened(title, room, least, HEADING), least)])

  const size = 8 * POINT
  const brief = shortened(subtitle, TEXT_WIDTH, size, HEADING)
  const strip = { x, y: y + BAND, width, height: SUBTITLE }
  const baseline = baselineFor(centreOf(strip).y, size)
  const shapes: Shape[] = [
    cutBox({ x, y, width, height: BAND }, { fill: 'void' }, CORNER, 0),
    slanted(x + 0.6, x + 2.9, BAND, 'hazard', y),
    ...placed(words.shapes, { x: x + tab, y: y + (BAND - words.height) / 2 }),
    { kind: 'box', ...strip, fill: face, stroke: line, weight: 0.25 },
    { kind: 'text', text: brief, x: x + PADDING, y: baseline, size, ...HEADING, fill: mark },
  ]
  const leftOver = [
    ...(whole ? [] : [[paragraph([bold(title)])]]),
    ...(brief.endsWith('…') && brief !== subtitle ? [plain(subtitle)] : []),
  ]
  return { shapes, leftOver }
}

/** The picture on a tint of the card's colour, and the stats beside it. */
function drawArt({ title, token, art, stats = [] }: CardFace, box: Rect): Shape[] {
  const { face, line } = paintsOf(token)
  const column = stats.length > 0 ? 26 : 0
  const middle = centreOf({ ...box, width: box.width - column })
  const side = Math.min(box.height - 3, box.width - column - 3.5)
  const label = token.label || tokenLabels([title]).get(title)!
  const picture =
    art ??
    (token.portrait
      ? drawPortrait(token, ORIGIN, SPACE)
      : drawToken({ ...token, label }, ORIGIN).shapes)
  const foot = [box.x, box.x + box.width].map((x) => ({ x, y: box.y + box.height }))

  const step = Math.min(8, (box.height - 1.6) / stats.length)
  const plates = stats.flatMap((stat, at) => {
    const y = middle.y + (at - stats.length / 2) * step + 0.35
    const plate = { x: box.x + box.width - column, y, width: column - 1.6, height: step - 0.7 }
    return drawStat(stat, plate, line)
  })
  return [
    { kind: 'box', ...box, fill: face, opacity: token.colour ? 0.16 : 0.6 },
    { kind: 'line', points: foot, stroke: line, weight: 0.25 },
    ...placed(picture, middle, side / SPACE),
    ...plates,
  ]
}

function drawStat({ name, value }: { name: string; value: string }, box: Rect, stroke: Paint) {
  const [left, right, middle] = [box.x + 1.3, box.x + box.width - 1.3, centreOf(box).y]
  const small = 8 * POINT
  const room = right - left - textWidth(`${name} `, small)
  const size = Math.max(
    LEAST_TEXT,
    Math.min(box.height * 0.85, room / textWidth(value, 1, HEADING)),
  )
  const figure = { x: right, y: baselineFor(middle, size), size, align: 'right' } as const
  return [
    cutBox(box, { fill: 'card', stroke, weight: 0.2 }, 0.9, 0.9),
    { kind: 'text', text: name, x: left, y: baselineFor(middle, small), size: small, fill: 'ink' },
    { kind: 'text', text: value, ...figure, ...HEADING, fill: 'ink' },
  ] satisfies Shape[]
}

/** The same for every card of a deck. Its foot has the credit for their portraits. */
export function drawBack(name: string, credit: string): Shape[] {
  const middle = centreOf(FRAME)
  const size = Math.min(8, (TEXT_WIDTH - 4) / textWidth(name, 1, HEADING))
  const small = stacked([
    ...textRows([{ text: credit }], TEXT_WIDTH, LEAST_TEXT, { fill: 'onVoid' }),
  ])
  const bottom = FRAME.y + FRAME.height - PADDING
  return [
    cutBox(FRAME, { fill: 'void', stroke: 'hazard', weight: 0.8 }, CORNER, CORNER),
    ...[-9.5, -3.5, 2.5].map((x) =>
      slanted(middle.x + x, middle.x + x + 3.4, 10, 'hazard', middle.y - 15),
    ),
    centredText(name, { ...middle, y: middle.y + 3 }, size, { ...HEADING, fill: 'onVoid' }),
    ...placed(small.shapes, { x: FRAME.x + PADDING, y: bottom - small.height }),
  ]
}
