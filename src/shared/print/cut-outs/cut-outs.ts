// Pages of things to cut out, under headings. Nothing to be cut is split between pages.
import type { Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { placed, type Shape } from '../../drawing/shapes'
import { frameOf } from '../frame'
import { SheetError, type Page } from '../paper'
import { CONTINUED, headingRow } from '../text/blocks'
import { gap, heightOf, SMALL, stacked, textRows, type Row } from '../text/lines'

/** Thin, so that little shows after a slip of the scissors. */
export const CUT_LINE = { stroke: 'edge', weight: 0.15 } as const

export interface CutOuts {
  heading: string
  /** A line or two under the heading. */
  advice: string
  /** Whom its portraits are by. It is on each of its pages. */
  credit: string
  /** Made one at a time, so that far too many can be refused before they are all drawn. */
  rows(room: Size, em: number): Iterable<Row>
}

export const tooManyExtras = (): SheetError =>
  new SheetError(
    `The tokens, cards and rules run past the limit of ${LIMITS.pages} pages. Print fewer levels at once, or leave some of these out.`,
  )

/** @throws SheetError past the limit on pages. */
export function cutOutPages(groups: readonly CutOuts[], size: Size, em: number): Page[] {
  const area = frameOf(size, em).body
  const pages: Page[] = []
  let shapes: Shape[] = []
  let y = Infinity
  const put = (row: Row) => {
    shapes.push(...placed(row.shapes, { x: area.x, y: area.y + y }))
    y += row.height
  }

  for (const { heading, advice, credit, rows } of groups) {
    const closing = [
      ...(credit ? textRows([{ text: credit }], area.width, em * SMALL) : []),
      gap(em * 0.6),
    ]
    const opening = [
      headingRow(heading, area.width, em),
      ...textRows([{ text: advice }], area.width, em),
      ...closing,
    ]
    const continued = stacked([headingRow(heading, area.width, em, CONTINUED), ...closing])
    let isFirst = true
    for (const row of rows({ width: area.width, height: area.height - heightOf(opening) }, em)) {
      if (isFirst) y += em
      if (y + (isFirst ? heightOf(opening) : 0) + row.height > area.height) {
        shapes = []
        y = 0
        if (pages.push({ ...size, shapes }) > LIMITS.pages) throw tooManyExtras()
        if (!isFirst) put(continued)
      }
      if (isFirst) opening.forEach(put)
      put(row)
      isFirst = false
    }
  }
  return pages
}
