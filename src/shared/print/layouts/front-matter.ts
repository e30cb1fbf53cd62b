// What follows a book's cover: its briefing and contents, and the page that fills a gap.
import { LIMITS } from '../../base/limits'
import { baselineFor, centredText, placed, type Shape, type Span } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import type { Frame, Leaf } from '../frame'
import { tooManyPages } from '../paper'
import { headingRow } from '../text/blocks'
import { gap, HEADING, rowsWithin, shortened, stacked, textRows, type Row } from '../text/lines'
import { proseRows, slanted } from '../text/masthead'
import { notesIn } from '../text/text-pages'

export interface Chapter {
  /** Only levels have one. */
  number?: number
  title: string
  /** A line about it. */
  summary?: string
  page: number
}

/** The widest that the text runs, in multiples of the body text's size. */
const MEASURE = 52

/**
 * How many pages these take does not depend on the chapters' page numbers.
 * @throws SheetError
 */
export function contentsPages(
  { briefing, credits }: { briefing: Span[][]; credits: string },
  chapters: readonly Chapter[],
  { size, em, body }: Frame,
): Leaf[] {
  const width = Math.min(body.width, MEASURE * em)
  const tooLong = () => tooManyPages('Shorten the campaign’s briefing.')
  const gather = rowsWithin(LIMITS.pages * body.height, tooLong)
  /** The heading stays with the first line under it. */
  const headed = (heading: string, [first, ...rest]: Row[]) =>
    first
      ? [stacked([headingRow(heading, width, em * 1.5), gap(em / 2), first]), ...rest, gap(em * 3)]
      : []
  const rows = [
    ...headed('Briefing', gather(proseRows(briefing, width, em * 1.3))),
    ...headed(
      'Contents',
      chapters.map((chapter) => contentsRow(chapter, width, em)),
    ),
    ...(credits ? textRows([{ text: credits }], width, em, { fill: 'muted' }) : []),
  ]

  const leaves: Leaf[] = [{ ...size, shapes: [] }]
  const x = body.x + (body.width - width) / 2
  let y = Math.max(0, (body.height - stacked(rows).height) * 0.36)
  for (const row of rows) {
    if (y + row.height > body.height && row.shapes.length > 0) {
      leaves.push({ ...size, shapes: [] })
      y = 0
    }
    leaves[leaves.length - 1].shapes.push(...placed(row.shapes, { x, y: body.y + y }))
    y += row.height
  }
  return leaves
}

function contentsRow({ number, title, summary, page }: Chapter, width: number, em: number): Row {
  const [size, tab] = [em * 1.45, em * 2.3]
  const top = em * 0.6
  const y = baselineFor(top + tab / 2, size)
  const style = { kind: 'text', y, size, ...HEADING, fill: 'ink' } as const
  const [left, right] = [em * 4.8, width - size * 2.4]
  const text = shortened(title, right - left - size, size, HEADING)
  const leader = [left + textWidth(text, size, HEADING) + size / 2, right].map((x) => ({ x, y }))
  const shapes: Shape[] = [
    { ...style, text, x: left },
    { kind: 'line', points: leader, stroke: 'edge', weight: size / 12, dash: [0.01, size / 2.5] },
    { ...style, text: String(page), x: width, align: 'right' as const },
  ]
  if (number !== undefined) {
    const middle = { x: em * 2, y: top + tab / 2 }
    shapes.unshift(
      slanted(0, em * 3.2, tab, 'hazard', top),
      centredText(String(number).padStart(2, '0'), middle, size, { fill: 'ink', ...HEADING }),
    )
  }
  if (!summary) return { height: tab + 2 * top, shapes }
  const about = shortened(summary, right - left, em)
  shapes.push({ kind: 'text', text: about, x: left, y: y + em * 1.6, size: em, fill: 'muted' })
  return { height: tab + 2 * top + em * 1.3, shapes }
}

export const notesPage = ({ size, em, body }: Frame): Leaf => ({
  ...size,
  shapes: notesIn(body, em),
})
