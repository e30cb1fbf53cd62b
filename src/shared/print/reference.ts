// A game's rules in brief, to keep beside the map.
import type { Topic } from './content'
import type { Frame } from './frame'
import type { Page } from './paper'
import { headed, textPages } from './text/text-pages'

export interface Reference {
  title: string
  /** A few lines under the title. */
  introduction: string
  topics: Topic[]
}

/**
 * The text is set a little smaller than usual if that brings it on to one page.
 * @throws SheetError past the limit on pages.
 */
export function referencePages({ title, introduction, topics }: Reference, frame: Frame): Page[] {
  const start = headed({ title, briefing: [[{ text: introduction }]] }, frame.body, frame, frame.em)
  const about = start.leftOver.map((topic) => ({ ...topic, heading: 'About these rules' }))
  return textPages([...about, ...topics], start, frame)
}
