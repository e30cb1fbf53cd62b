// A book's title page, with its briefing and contents, and the page that fills a gap.
import { LIMITS } from '../../base/limits'
import { baselineFor, placed, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text-width'
import { bold } from '../content'
import type { Frame, Leaf } from '../frame'
import { tooManyPages } from '../paper'
import { headingRow } from '../text/blocks'
import { gap, heightOf, rowsWithin, rule, shortened, textRows, type Row } from '../text/lines'

export interface Chapter {
  /** Only levels have one. */
  number?: number
  title: string
  page: number
}

const TITLE_SIZES = [5, 4, 3, 2]
/** The widest that the text runs, in multiples of the body text's size. */
const MEASURE = 46

/**
 * How many pages these take does not depend on the chapters' page numbers.
 * @throws SheetError
 */
export function frontPages(
  { title, briefing }: { title: string; briefing: string },
  chapters: readonly Chapter[],
  { size, em, body }: Frame,
): Leaf[] {
  const width = Math.min(body.width, MEASURE * em)
  const fits = (times: number) => textWidth(title.slice(0, 200), em * times, true) <= width
  const titleSize = em * (TITLE_SIZES.find(fits) ?? 2)
  const tooLong = () => tooManyPages('Shorten the campaign’s briefing.')
  const gather = rowsWithin(LIMITS.pages * body.height, tooLong)
  const [first, ...rest] = chapters.map((chapter) => contentsRow(chapter, width, em * 1.25))
  const heading = headingRow('Contents', width, em * 1.25)
  // The heading stays with the first line under it.
  const shapes = heading.shapes.concat(placed(first.shapes, { x: 0, y: heading.height }))
  const rows = [
    textRows([bold(title)], width, titleSize),
    [{ height: em * 2.2, shapes: [rule(width, em * 0.6, em * 0.3)] }],
    briefing ? textRows([{ text: briefing }], width, em * 1.3) : [],
    [gap(em * 3.5), { height: heading.height + first.height, shapes }, ...rest],
  ].flatMap(gather)

  const leaves: Leaf[] = [{ ...size, shapes: [], hasMasthead: true }]
  const x = body.x + (body.width - width) / 2
  let y = Math.max(0, (body.height - heightOf(rows)) * 0.36)
  for (const row of rows) {
    if (y + row.height > body.height) {
      leaves.push({ ...size, shapes: [] })
      y = 0
    }
    leaves[leaves.length - 1].shapes.push(...placed(row.shapes, { x, y: body.y + y }))
    y += row.height
  }
  return leaves
}

function contentsRow({ number, title, page }: Chapter, width: number, size: number): Row {
  const height = size * 2
  const style = { kind: 'text', y: baselineFor(height / 2, size), size, fill: 'ink' } as const
  const [left, right] = [size * 2.4, width - size * 2.4]
  const text = shortened(title, right - left - size, size, number !== undefined)
  const ends = [left + textWidth(text, size, number !== undefined) + size / 2, right]
  const leader = ends.map((x) => ({ x, y: style.y }))
  const shapes: Shape[] = [
    { ...style, text, x: left, bold: number !== undefined },
    { kind: 'line', points: leader, stroke: 'edge', weight: size / 12, dash: [0.01, size / 2.5] },
    { ...style, text: String(page), x: width, align: 'right' as const },
  ]
  if (number !== undefined) shapes.unshift({ ...style, text: String(number), x: 0 })
  return { height, shapes }
}

/** Ruled for writing on, so that it does not look like a mistake. */
export function notesPage({ size, em, body }: Frame): Leaf {
  const step = em * 3
  const lines = Array.from({ length: Math.floor(body.height / step) }, (_, index) => ({
    ...rule(body.width, (index + 1) * step, 0.15),
    stroke: 'rule' as const,
  }))
  return { ...size, shapes: placed(lines, body), part: 'Notes' }
}
