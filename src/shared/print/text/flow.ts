// Pours topics into columns, and on to further pages.
import type { Rect } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { placed, type Shape } from '../../drawing/shapes'
import type { Entry, Topic } from '../content'
import { SheetError } from '../paper'
import { blockRows, headingRow } from './blocks'
import { heightOf, rowsWithin, type Row } from './lines'

/** The room for text on the first page and on each later one. They are equally wide. */
interface Areas {
  first: Rect
  later: Rect
}

// In multiples of the body text's size.
const LEAST_COLUMN = 18
const GUTTER = 1.5
const BETWEEN_TOPICS = 1
const BETWEEN_ENTRIES = 0.55

/** The depths at which to try the last page's columns, as shares of their room. */
const DEPTHS = Array.from({ length: 20 }, (_, step) => 0.24 + step * 0.04)
/** So few rows look lost under a heading of their own. */
const STUB = 5
/** Finer points of layout are not worth their time on more pages than this. */
export const FEW_PAGES = 4

const tooLong = () =>
  new SheetError(`The level's text runs past the limit of ${LIMITS.pages} pages. Shorten it.`)

interface SetTopic {
  heading: Row
  continued: Row
  entries: Row[][]
  gap: number
}

interface Spot {
  row: Row
  column: number
  y: number
}

export interface Flow {
  /** The shapes of each page, of which there is at least one. */
  pages: Shape[][]
  /** The share of the last page that has text. */
  spill: number
}

/**
 * @param balanced Spreads the last page's text across its columns.
 * @throws SheetError past the limit on pages.
 */
export function flow(topics: readonly Topic[], areas: Areas, em: number, balanced = false): Flow {
  const gutter = GUTTER * em
  const across = Math.floor((areas.first.width + gutter) / (LEAST_COLUMN * em + gutter))
  const width = (areas.first.width + gutter) / across - gutter
  const gather = rowsWithin(LIMITS.pages * across * areas.later.height, tooLong)
  const rowsOf = (entry: Entry) => entry.flatMap((block) => gather(blockRows(block, width, em)))
  const set = topics
    .filter(({ entries }) => entries.length > 0)
    .map(({ heading, entries, isList }) => ({
      gap: isList ? 0 : BETWEEN_ENTRIES * em,
      heading: headingRow(heading, width, em),
      continued: headingRow(heading, width, em, true),
      entries: entries.map(rowsOf),
    }))

  const pageOf = (column: number) => Math.floor(column / across)
  const areaOf = (column: number) => (column < across ? areas.first : areas.later)
  const pageCount = (spots: Spot[]) => pageOf(spots.at(-1)?.column ?? 0) + 1
  const [tight, tidy] = [false, true].map((wholeTopics) =>
    pour(set, (column) => areaOf(column).height, across, em, wholeTopics),
  )
  let spots = pageCount(tidy) <= pageCount(tight) ? tidy : tight
  if (pageCount(spots) > LIMITS.pages) throw tooLong()

  const last = pageCount(spots) - 1
  // A long topic may be split to fill a column that would stand empty, if that leaves no stub.
  const usual = splitsIn(spots, set)
  const mostSplits = usual.splits + across - 1 - ((spots.at(-1)?.column ?? 0) % across)
  for (const share of balanced && last < FEW_PAGES ? DEPTHS : []) {
    const depthOf = (column: number) => areaOf(column).height * (pageOf(column) < last ? 1 : share)
    const level = pour(set, depthOf, across, em, true)
    const { splits, stubs } = splitsIn(level, set)
    if (pageCount(level) > last + 1 || splits > mostSplits || stubs > usual.stubs) continue
    spots = level
    break
  }

  const pages = Array.from({ length: pageCount(spots) }, (): Shape[] => [])
  for (const { row, column, y } of spots) {
    const area = areaOf(column)
    const x = area.x + (column % across) * (width + gutter)
    pages[pageOf(column)].push(...placed(row.shapes, { x, y: area.y + y }))
  }
  const ending = spots.filter(({ column }) => pageOf(column) === last).map(({ row }) => row)
  return { pages, spill: heightOf(ending) / (across * areaOf(last * across).height) }
}

/** How often a topic is continued in another column, and how often for only a few rows. */
function splitsIn(spots: readonly Spot[], topics: readonly SetTopic[]) {
  const continuations = new Set(topics.map(({ continued }) => continued))
  const headings = new Set([...continuations, ...topics.map(({ heading }) => heading)])
  const parts = spots.flatMap(({ row }, at) => (headings.has(row) ? [{ row, at }] : []))
  const lengths = parts.flatMap(({ row, at }, index) =>
    continuations.has(row) ? [(parts[index + 1]?.at ?? spots.length) - at - 1] : [],
  )
  return { splits: lengths.length, stubs: lengths.filter((rows) => rows <= STUB).length }
}

function pour(
  topics: readonly SetTopic[],
  depthOf: (column: number) => number,
  across: number,
  em: number,
  wholeTopics: boolean,
): Spot[] {
  const spots: Spot[] = []
  let column = 0
  let y = 0
  const fits = (height: number) => y + height <= depthOf(column)
  const put = (row: Row) => {
    spots.push({ row, column, y })
    y += row.height
  }
  const turn = () => {
    column++
    y = 0
  }
  // Nothing is sent from the first page to the second merely to keep it whole.
  const betterInNext = (height: number) => !fits(height) && height <= depthOf(column)
  const opening = (rows: Row[]) => heightOf(rows.slice(0, 3))

  for (const { heading, continued, entries, gap } of topics) {
    if (y > 0) y += BETWEEN_TOPICS * em
    const heights = entries.map(heightOf)
    const whole = heights.reduce((sum, height) => sum + gap + height)
    const isLastOnPage = column % across === across - 1
    if (
      (wholeTopics && !isLastOnPage && betterInNext(heading.height + whole)) ||
      betterInNext(heading.height + heights[0]) ||
      !fits(heading.height + opening(entries[0]))
    )
      turn()
    put(heading)

    entries.forEach((rows, index) => {
      if (index > 0) {
        y += gap
        const wouldFitAlone = continued.height + heights[index] <= depthOf(column)
        if (!fits(wouldFitAlone ? heights[index] : opening(rows))) {
          turn()
          put(continued)
        }
      }
      for (const row of rows) {
        if (!fits(row.height)) {
          turn()
          put(continued)
        }
        put(row)
      }
    })
  }
  return spots
}
