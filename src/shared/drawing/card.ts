// A section is drawn as a card: its letter and name, its spaces, then its lists and marks.
import { around, grown, type Point, type Rect } from '../base/geometry'
import { unique } from '../base/lists'
import type { Look, Section } from '../map/schema'
import { drawIcon, type Icon } from './icons'
import type { Paint } from './palette'
import {
  baselineFor,
  centredText,
  type Figure,
  type Line,
  type Shape,
  type Style,
  type Text,
} from './shapes'
import { textWidth } from './text/text-width'
import { widestLine, widestWord, wrap, type Wording } from './text/wrap'

/** A miniature's base is an inch across. */
export const SPACE = 25.4
/** The least text on a map, which prints at 7 pt when Cargo Bay fills an A4 page. */
export const SMALL_TEXT = 8
export const LINE_HEIGHT = 9.5
export const CARD_RADIUS = 5

const GAP = 3
const PADDING = 4
const LEAST_WIDTH = 2 * SPACE + GAP + 2 * PADDING
const LETTER_SIZE = 13
const ICON_SIZE = 7.5
/** On a deck: the cut corners, the letter's tab, and the letter in it. */
const [CUT, TAB_HEIGHT, TAB_SLANT, TAB_LETTER] = [4, 14.5, 3, 12]
/** How much of the art is hidden by a card on a deck, by its spaces, and by what lies behind words. */
export const COVER = { card: 0.3, space: 0.72, words: 0.92 }

/** A line at the foot of a card. */
export interface Mark {
  icon: Icon
  text: string
  paint: Paint
}

export interface Card extends Figure {
  section: Section
  /** The centre of each space. */
  spaces: Point[]
}

export function columnsOf({ spaces = 1, columns }: Pick<Section, 'spaces' | 'columns'>): number {
  return Math.min(spaces, columns ?? (spaces <= 2 ? spaces : Math.ceil(Math.sqrt(spaces))))
}

/** A line of a map's small text. `y` is its baseline. */
export function smallText(wording: Wording, x: number, y: number, fill: Paint): Text {
  return { kind: 'text', ...wording, x, y, size: SMALL_TEXT, fill, detail: true }
}

/** Words on a soft plate, so that they read on any art. Text drawn twice would be twice in a PDF. */
export function withHalo({ bounds, shapes }: Figure): Figure {
  if (!shapes.some((it) => it.kind === 'text' && it.text.trim())) return { bounds, shapes }
  const box = { ...bounds, x: bounds.x - 1.5, width: bounds.width + 3 }
  const style = { fill: 'card', opacity: COVER.words, detail: shapes[0].detail } as const
  return { bounds, shapes: [{ kind: 'box', ...box, radius: 2.5, ...style }, ...shapes] }
}

const run = (count: number) => count * SPACE + (count - 1) * GAP

/** The room that a section's spaces take, about its `x` and `y`. */
export function floorOf(section: Section): Rect {
  const columns = columnsOf(section)
  const rows = Math.ceil((section.spaces ?? 1) / columns)
  return around(section, Math.max(LEAST_WIDTH, run(columns) + 2 * PADDING), run(rows) + 2 * PADDING)
}

function spaceCentres(section: Section, floor: Rect): Point[] {
  const columns = columnsOf(section)
  const { spaces = 1 } = section
  return Array.from({ length: spaces }, (_, index) => {
    const row = Math.floor(index / columns)
    const inRow = Math.min(columns, spaces - row * columns)
    return {
      x: section.x + ((index % columns) - (inRow - 1) / 2) * (SPACE + GAP),
      y: floor.y + PADDING + SPACE / 2 + row * (SPACE + GAP),
    }
  })
}

function listsOf({ targets = [], beams = [] }: Section): Mark[] {
  const lists: Mark[] = beams
    .filter((beam) => beam.length > 0)
    .map((beam) => ({ icon: 'beam', text: unique(beam).join(' + '), paint: 'ink' }))
  if (targets.length > 0)
    lists.unshift({ icon: 'target', text: unique(targets).join(', '), paint: 'ink' })
  return lists
}

/** Its bounds and spaces are the same in every look. */
export function drawCard(
  section: Section,
  marks: readonly Mark[] = [],
  look: Look = 'diagram',
): Card {
  const floor = floorOf(section)
  const spaces = spaceCentres(section, floor)
  const header = drawHeader(section, floor, look !== 'diagram')
  const footer = drawFooter([...listsOf(section), ...marks], floor)
  const bounds = {
    ...floor,
    y: floor.y - header.height,
    height: header.height + floor.height + footer.height,
  }
  if (look === 'diagram') {
    const shapes: Shape[] = [
      { kind: 'box', ...bounds, radius: CARD_RADIUS, fill: 'card', stroke: 'edge', weight: 0.9 },
      ...spaces.map(drawSpace),
      header.letter,
      ...header.name,
      ...footer.rule,
      ...footer.shapes,
    ]
    return { section, spaces, bounds, shapes }
  }

  const chief = marks.find(({ icon }) => icon === 'start' || icon === 'goal')
  const paint = chief?.paint ?? 'wall'
  const plate = { fill: 'card', opacity: COVER.words, detail: true } as const
  const shapes = [
    cutBox(bounds, { fill: 'card', opacity: COVER.card }),
    header.name.length > 0 ? cutBox({ ...bounds, height: header.height + 1 }, plate, CUT, 0) : [],
    footer.height > 0
      ? cutBox({ ...floor, y: floor.y + floor.height, height: footer.height }, plate, 0)
      : [],
    spaces.flatMap((centre) => drawClearSpace(centre, chief)),
    cutBox(bounds, { stroke: paint, weight: chief ? 1.1 : 0.8 }),
    chief ? cutBox(grown(bounds, 1.9), { stroke: paint, weight: 0.7 }, CUT + 1.1, CUT + 1.1) : [],
    drawTab(section.id, bounds, header.tabRight - 1, paint, look),
    header.name,
    footer.shapes,
  ].flat()
  return { section, spaces, bounds, shapes }
}

/** A rectangle with its upper and its lower corners cut off. */
export function cutBox(
  { x, y, width, height }: Rect,
  style: Style,
  upper = CUT,
  lower = CUT,
): Line {
  const [right, bottom] = [x + width, y + height]
  const points = [
    { x, y: y + upper },
    { x: x + upper, y },
    { x: right - upper, y },
    { x: right, y: y + upper },
    { x: right, y: bottom - lower },
    { x: right - lower, y: bottom },
    { x: x + lower, y: bottom },
    { x, y: bottom - lower },
  ]
  return { kind: 'line', points, closed: true, ...style }
}

function drawTab(id: string, { x, y }: Rect, right: number, paint: Paint, look: Look): Shape[] {
  const points = [
    { x, y: y + CUT },
    { x: x + CUT, y },
    { x: right, y },
    { x: right - TAB_SLANT, y: y + TAB_HEIGHT },
    { x, y: y + TAB_HEIGHT },
  ]
  const isSolid = look === 'deck'
  const style: Style = isSolid ? { fill: paint } : { fill: 'card', stroke: paint, weight: 0.8 }
  const size = Math.min(TAB_LETTER, (right - x - 6) / textWidth(id, 1, { heading: true }))
  const middle = { x: (x + right) / 2 - 0.7, y: y + TAB_HEIGHT / 2 }
  return [
    { kind: 'line', points, closed: true, ...style },
    centredText(id, middle, size, { fill: isSolid ? 'card' : 'ink', heading: true }),
  ]
}

/** The floor shows through it. At a start or a goal it bears that sign. */
function drawClearSpace(centre: Point, mark?: Mark): Shape[] {
  const circle = { kind: 'circle', ...centre, radius: SPACE / 2 - 0.5, detail: true } as const
  return [
    { ...circle, fill: 'space', opacity: COVER.space },
    { ...circle, stroke: 'spaceEdge', weight: 1 },
    ...(mark ? drawIcon(mark.icon, centre, 10, mark.paint) : []).map(
      (shape) =>
        // An outline is lighter on ink, and is not taken for a piece.
        ({ ...shape, fill: undefined, weight: 0.8 }) as Shape,
    ),
  ]
}

export function drawSpace(centre: Point): Shape {
  const weight = 0.8
  const radius = (SPACE - weight) / 2
  const style = { fill: 'space', stroke: 'spaceEdge', weight, detail: true } as const
  return { kind: 'circle', ...centre, radius, ...style }
}

function drawHeader({ id, name = '' }: Section, floor: Rect, hasTab: boolean) {
  const left = floor.x + PADDING + 1
  const nameLeft = left + textWidth(id, LETTER_SIZE, true) + 3
  const right = floor.x + floor.width - PADDING + 1
  // A name with a long word gets the card's whole width, under the letter.
  const beside = widestWord(name, SMALL_TEXT) <= right - nameLeft
  const width = right - (beside ? nameLeft : left)
  const lines = name.trim()
    ? wrap({ text: name.trim() }, { width, size: SMALL_TEXT, hyphens: true })
    : []
  const rows = Math.max(1, lines.length + (beside ? 0 : 1))
  const height = 13.5 + (rows - 1) * LINE_HEIGHT
  const middle = floor.y - height + (hasTab ? TAB_HEIGHT / 2 : 9)
  // A thin letter gets as wide a tab as the others, if the name leaves room.
  const spare = beside ? width - widestLine(lines) : Infinity
  const tabRight = nameLeft + (hasTab ? Math.max(0, Math.min(spare, floor.x + 17 - nameLeft)) : 0)
  const place = { x: left, y: baselineFor(middle, LETTER_SIZE) }
  const letter: Text = {
    kind: 'text',
    text: id,
    ...place,
    size: LETTER_SIZE,
    bold: true,
    fill: 'ink',
  }
  const words = lines.map(({ wording }, line) => {
    const y = baselineFor(middle, SMALL_TEXT) + (line + (beside ? 0 : 1.15)) * LINE_HEIGHT
    return smallText(wording, beside ? tabRight : left, y, 'muted')
  })
  return { height, letter, tabRight, name: words }
}

function drawFooter(marks: readonly Mark[], floor: Rect) {
  if (marks.length === 0) return { height: 0, rule: [], shapes: [] }
  const top = floor.y + floor.height
  const left = floor.x + PADDING
  const textLeft = left + ICON_SIZE + 3
  const width = floor.x + floor.width - PADDING + 1 - textLeft
  const points = [left, floor.x + floor.width - PADDING].map((x) => ({ x, y: top }))
  const rule: Shape[] = [{ kind: 'line', points, stroke: 'rule', weight: 0.5, detail: true }]
  const shapes: Shape[] = []
  let middle = top + 1.5 + LINE_HEIGHT / 2
  for (const { icon, text, paint } of marks) {
    shapes.push(...drawIcon(icon, { x: left + ICON_SIZE / 2, y: middle }, ICON_SIZE, paint))
    const lines = wrap({ text, bold: true }, { width, size: SMALL_TEXT, hyphens: true })
    for (const { wording } of lines) {
      shapes.push(smallText(wording, textLeft, baselineFor(middle, SMALL_TEXT), paint))
      middle += LINE_HEIGHT
    }
  }
  return { height: middle - LINE_HEIGHT / 2 + 2 - top, rule, shapes }
}

/** Where the creature with that number in a section stands. Any too many wait beside the card. */
export function standingPlace({ spaces, bounds }: Card, number: number): Point {
  const beyond = number - spaces.length
  return (
    spaces[number] ?? {
      x: bounds.x + bounds.width + SPACE / 4 + Math.floor(beyond / 3) * SPACE,
      y: bounds.y + (beyond % 3) * SPACE,
    }
  )
}
