// Pours topics into columns, and on to further pages.
import type { Rect } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { memoize } from '../../base/memoize'
import { placed, type Shape } from '../../drawing/shapes'
import type { Topic } from '../content'
import { SheetError } from '../paper'
import { blockRows, CONTINUED, headingRow, headingRule } from './blocks'
import { heightOf, type Row } from './lines'

// In multiples of the body text's size.
export const LEAST_COLUMN = 18
export const GUTTER = 1.2
export const BETWEEN_TOPICS = 0.9
const BETWEEN_ENTRIES = 0.45
/** A longer entry or list may be split between columns. */
const LONGEST_WHOLE = 14

export interface Columns {
  across: number
  width: number
  /** From the left of one to the left of the next. */
  pitch: number
  em: number
}

export function columnsIn(room: number, em: number, most = Infinity): Columns {
  const gutter = GUTTER * em
  const fitting = Math.floor((room + gutter) / (LEAST_COLUMN * em + gutter) + 1e-9)
  const across = Math.max(1, Math.min(fitting, most))
  const pitch = (room + gutter) / across
  return { across, width: pitch - gutter, pitch, em }
}

/** Rows that stay in one column. */
interface Chunk {
  rows: Row[]
  height: number
  /** The space above it, unless it opens a column. */
  gap: number
}

export interface SetTopic {
  heading: Row
  /** Carries the heading's rule on over the next column. */
  extended: Row
  continued: Row
  chunks: Chunk[]
  height: number
}

// A layout tries many arrangements, most of which have the same columns.
const settingsOf = memoize<Topic, Map<string, SetTopic | undefined>>(() => new Map())

/** None if it is taller than `room`. */
export function setTopic(topic: Topic, columns: Columns, room: number): SetTopic | undefined {
  const [known, key] = [settingsOf(topic), `${columns.width} ${columns.em}`]
  const set = known.get(key) ?? setAfresh(topic, columns, room)
  known.set(key, set)
  return set && set.height <= room ? set : undefined
}

/** It gives up as soon as it runs out of room, however much text there is. */
function setAfresh(topic: Topic, { width, pitch, em }: Columns, room: number) {
  const heading = headingRow(topic.heading, width, em, topic.aside)
  const chunks: Chunk[] = []
  let height = heading.height
  for (const entry of topic.entries) {
    const gap = topic.isList || chunks.length === 0 ? 0 : BETWEEN_ENTRIES * em
    const rows: Row[] = []
    for (const block of entry) {
      for (const row of blockRows(block, width, em)) {
        rows.push(row)
        if ((height += row.height) > room) return undefined
      }
    }
    partsOf(rows, em).forEach((part, index) => {
      // The parts of a long card are cards themselves.
      const above = index === 0 ? gap : part[0].stretched ? BETWEEN_ENTRIES * em : 0
      chunks.push({ rows: part, height: heightOf(part), gap: above })
      height += above
    })
  }
  if (topic.isList && height <= LONGEST_WHOLE * em) {
    const rows = chunks.splice(0).flatMap(({ rows }) => rows)
    chunks.push({ rows, height: heightOf(rows), gap: 0 })
  }
  const extended = { ...heading, shapes: [headingRule(width - pitch, width, em)] }
  const continued = headingRow(topic.heading, width, em, CONTINUED)
  return { heading, extended, continued, chunks, height }
}

/** No line is left alone at either end of a long entry. */
function partsOf(rows: Row[], em: number): Row[][] {
  if (heightOf(rows) <= LONGEST_WHOLE * em) return rows.length > 0 ? [rows] : []
  const parts: Row[][] = []
  rows.forEach((row, at) => {
    const isEnd = at === 1 || (at > 0 && at === rows.length - 1)
    if (isEnd && row.height + rows[at - 1].height < LONGEST_WHOLE * em) parts.at(-1)!.push(row)
    else parts.push([row])
  })
  return parts
}

export interface Poured {
  /** Each row, and how far down its column it is. */
  columns: { row: Row; y: number }[][]
  pitch: number
  /** That of the deepest column. */
  depth: number
  /** How often a heading had to be repeated. */
  repeats: number
}

/** With `wholeTopics`, one that is too long for the rest of a column starts the next. */
export function pour(
  topics: readonly SetTopic[],
  { across, pitch, em }: Columns,
  depthOf: (column: number) => number,
  wholeTopics = false,
): Poured {
  const columns: Poured['columns'] = [[]]
  let [y, depth, repeats] = [0, 0, 0]
  const fits = (height: number) => y + height <= depthOf(columns.length - 1) + 1e-9
  const put = (row: Row) => {
    columns[columns.length - 1].push({ row, y })
    y += row.height
    depth = Math.max(depth, y)
  }
  /** Moves to a new column, and off the first page if none there is deep enough. */
  const turn = (needed: number) => {
    while (y > 0 || (!fits(needed) && columns.length <= across)) {
      columns.push([])
      y = 0
    }
  }

  for (const { heading, extended, continued, chunks, height } of topics) {
    if (y > 0) y += BETWEEN_TOPICS * em
    const opening = heading.height + chunks[0].height
    if (!fits(wholeTopics ? height : opening)) turn(opening)
    let isAtTop = y === 0
    put(heading)
    chunks.forEach(({ rows, height, gap }, index) => {
      if (index === 0 || fits(gap + height)) y += gap
      else {
        turn(heading.height + height)
        isAtTop &&= (columns.length - 1) % across > 0
        put(isAtTop ? extended : continued)
        if (!isAtTop) repeats++
      }
      rows.forEach(put)
    })
  }
  return { columns, pitch, depth, repeats }
}

/** The depths at which to try the last page's columns, as shares of their room, so that they end level. */
const DEPTHS = Array.from({ length: 20 }, (_, step) => 0.24 + step * 0.04)
/** That is not worth its time on more pages than this. */
const FEW_PAGES = 4

const tooLong = () =>
  new SheetError(`The level's text runs past the limit of ${LIMITS.pages} pages. Shorten it.`)

/**
 * The shapes of each page, of which there is at least one. The areas are equally wide.
 * @throws SheetError past the limit on pages.
 */
export function flow(topics: readonly Topic[], first: Rect, later: Rect, em: number): Shape[][] {
  const grid = columnsIn(first.width, em)
  const { across, pitch } = grid
  let room = LIMITS.pages * across * later.height
  const set = topics.map((topic) => {
    const done = setTopic(topic, grid, room)
    if (!done) throw tooLong()
    room -= done.height
    return done
  })
  const areaOf = (column: number) => (column < across ? first : later)
  const pagesOf = ({ columns }: Poured) => Math.ceil(columns.length / across)
  let poured = pour(set, grid, (column) => areaOf(column).height)
  const count = pagesOf(poured)
  if (count > LIMITS.pages) throw tooLong()
  for (const share of count > 1 && count <= FEW_PAGES ? DEPTHS : []) {
    const isLast = (column: number) => Math.floor(column / across) === count - 1
    const level = pour(set, grid, (it) => areaOf(it).height * (isLast(it) ? share : 1))
    if (pagesOf(level) > count) continue
    poured = level
    break
  }

  const pages = Array.from({ length: count }, (): Shape[] => [])
  poured.columns.forEach((spots, column) => {
    const area = areaOf(column)
    const x = area.x + (column % across) * pitch
    for (const { row, y } of spots)
      pages[Math.floor(column / across)].push(...placed(row.shapes, { x, y: area.y + y }))
  })
  return pages
}
