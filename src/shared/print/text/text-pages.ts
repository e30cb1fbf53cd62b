// Sets a level's text on as few pages as can be read.
import type { Rect } from '../../base/geometry'
import { placed } from '../../drawing/shapes'
import { paragraph, type Content, type Topic } from '../content'
import { below, type Frame, type Leaf } from '../frame'
import { LEAST_TEXT, POINT } from '../paper'
import { FEW_PAGES, flow, type Flow } from './flow'
import { heightOf, SMALL, stacked, textRows } from './lines'
import { atMost } from './masthead'

const MOST_BRIEFING_LINES = 8
/** The millimetres of its height that a map can always spare, to keep every topic. */
const SPARE = 6

export interface Setting {
  first: Rect
  em: number
}

/** The usual size, then those a little smaller that may save a page. */
export function textSizes({ em }: Frame, largePrint: boolean): number[] {
  const sizes = largePrint ? [em] : [em, em - POINT / 2, em - POINT]
  return sizes.filter((size) => size * SMALL >= LEAST_TEXT)
}

/** The first of the settings that takes the fewest pages. */
export function setText(
  topics: readonly Topic[],
  settings: readonly Setting[],
  later: Rect,
): Flow & Setting {
  const needed = topics.filter(({ ifRoom }) => !ifRoom)
  const set = (these: readonly Topic[], { first, em }: Setting, balanced = false) => ({
    first,
    em,
    ...flow(these, { first, later }, em, balanced),
  })
  let best = set(needed, settings[0])
  if (best.pages.length > FEW_PAGES) return best
  for (const setting of settings.slice(1)) {
    if (best.pages.length === 1) break
    const other = set(needed, setting)
    if (other.pages.length < best.pages.length) best = other
  }
  // If the usual setting is given up anyway, more may be given to keep every topic.
  const isUsual = best.first.y === settings[0].first.y
  const alike = settings.filter(
    ({ em, first }) => em === best.em && (!isUsual || best.first.y - first.y <= SPARE),
  )
  const roomy = alike.find((it) => set(topics, it).pages.length <= best.pages.length)
  return roomy ? set(topics, roomy, true) : set(needed, best, true)
}

/** The page that faces a map, and any that it runs on to. `last` is what the map had no room for. */
export function facingPages(
  { briefing, topics }: Content,
  last: readonly Topic[],
  frame: Frame,
  largePrint: boolean,
): Leaf[] {
  const { size, em, body } = frame
  const lines = briefing.flatMap((it) => [...textRows(it, body.width, em * 1.08)])
  const lead = atMost(MOST_BRIEFING_LINES, lines)
  const opening = lead
    ? []
    : [{ heading: 'Briefing', entries: briefing.map((it) => [paragraph(it)]) }]
  const first = below(body, body.y + (lead?.length ? heightOf(lead) + em : 0))
  const settings = textSizes(frame, largePrint).map((it) => ({ first, em: it }))
  const ordered = topics.toSorted((a, b) => Number(!a.isSetUp) - Number(!b.isSetUp))
  const { pages } = setText([...opening, ...ordered, ...last], settings, body)
  pages[0].unshift(...placed(stacked(lead ?? []).shapes, body))
  return pages.map((shapes) => ({ ...size, shapes }))
}

export function secretPages({ secrets }: Content, { size, em, body }: Frame): Leaf[] {
  if (secrets.every(({ entries }) => entries.length === 0)) return []
  const { pages } = flow(secrets, { first: body, later: body }, em, true)
  return pages.map((shapes) => ({ ...size, shapes, part: 'Secrets' }))
}
