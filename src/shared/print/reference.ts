// A game's rules in brief, to keep beside the map.
import type { Size } from '../base/geometry'
import { placed } from '../drawing/shapes'
import type { Topic } from './content'
import { below, frameOf } from './frame'
import { LEAST_TEXT, POINT, type Page } from './paper'
import { flow } from './text/flow'
import { SMALL } from './text/lines'
import { masthead } from './text/masthead'

export interface Reference {
  title: string
  /** A few lines under the title. */
  introduction: string
  topics: Topic[]
}

const STEP = POINT / 4

/**
 * With `mayShrink`, the text is set a little smaller than `em` if that brings it on to one page.
 * @throws SheetError past the limit on pages.
 */
export function referencePages(
  reference: Reference,
  size: Size,
  em: number,
  mayShrink: boolean,
): Page[] {
  const { title, introduction, topics } = reference
  const area = frameOf(size, em).body
  const pagesAt = (body: number): Page[] => {
    const head = masthead({ title, briefing: [[{ text: introduction }]] }, area.width, body)
    const depth = head.row.height + body * 0.6
    const first = below(area, area.y + depth)
    const about = head.leftOver.map((topic) => ({ ...topic, heading: 'About these rules' }))
    const { pages } = flow([...about, ...topics], { first, later: area }, body, true)
    pages[0].unshift(...placed(head.row.shapes, area))
    return pages.map((shapes) => ({ ...size, shapes }))
  }

  const usual = pagesAt(em)
  if (!mayShrink || usual.length === 1) return usual
  for (let body = em - STEP; body * SMALL >= LEAST_TEXT; body -= STEP) {
    const pages = pagesAt(body)
    if (pages.length === 1) return pages
  }
  return usual
}
