// The page that opens a level, and pages of nothing but text.
import type { Rect } from '../../base/geometry'
import { placed, type Shape } from '../../drawing/shapes'
import { paragraph, plain, withEntries, type Content, type Topic } from '../content'
import { below, type Frame, type Leaf } from '../frame'
import { LEAST_TEXT } from '../paper'
import { headingRow } from './blocks'
import { flow } from './flow'
import { legendTopic } from './legend'
import { rule, SMALL } from './lines'
import { briefingRow, footRow, titleBand, type Titles } from './masthead'
import { packer, type Packed } from './packing'

/** The share of the first page that the band and the briefing may take. */
const DEEPEST_OPENING = 0.42
/** Each size of text that is tried is this share of the last. */
const STEP = 0.945
const LEAST_BODY = (LEAST_TEXT / SMALL) * 1.001

/** From the largest down. With `mayGrow` they start above the usual one, for a page with room to spare. */
export function textSizes({ em, isLargePrint }: Frame, mayGrow = false): number[] {
  if (isLargePrint) return [em]
  const sizes = mayGrow ? [em / STEP ** 3, em / STEP ** 1.5] : []
  for (let size = em; size > LEAST_BODY * 1.02; size *= STEP) sizes.push(size)
  return [...sizes, LEAST_BODY]
}

/** In large print the legend would crowd the map, so it goes with the text. */
export const topicsOf = ({ topics, legend }: Content, { isLargePrint }: Frame): Topic[] =>
  withEntries(isLargePrint ? [...topics, legendTopic(legend)] : topics)

/** What a page has on it already, and the room that this leaves. */
export interface Start {
  leaf: Leaf
  area: Rect
}

export const plainStart = ({ size, body }: Frame): Start => ({
  leaf: { ...size, shapes: [] },
  area: body,
})

export const withShapes = ({ leaf }: Start, shapes: Shape[]): Leaf => ({
  ...leaf,
  shapes: leaf.shapes.concat(shapes),
})

export interface Opening extends Start {
  /** A briefing or a title that is too long for its place, and must open the text. */
  leftOver: Topic[]
}

/** The title band and the briefing, at the top of `room`. `em` is the size of the text that will follow. */
export function headed(
  content: Titles & Pick<Content, 'briefing'>,
  room: Rect,
  frame: Frame,
  em: number,
): Opening {
  const band = titleBand(content, room.width, frame.em)
  const y = room.y + band.height + em * 0.5
  const most = room.height * DEEPEST_OPENING - band.height
  const briefing = briefingRow(content.briefing, room.width, em * 1.08, most)
  const shapes = placed(band.shapes, room).concat(placed(briefing?.shapes ?? [], { x: room.x, y }))
  const leftOver = [
    { heading: 'Briefing', entries: briefing ? [] : content.briefing.map((it) => [paragraph(it)]) },
    { heading: 'Title', entries: band.isWhole ? [] : [plain(content.title)] },
  ]
  return {
    leaf: { ...frame.size, shapes },
    area: below(room, y + (briefing?.height ?? 0) + em * 0.7),
    leftOver: withEntries(leftOver),
  }
}

/** A level's first page. Its foot has the credits, and room for the page's number. */
export function opening(content: Content, frame: Frame, em: number): Opening {
  const { inside, isLargePrint } = frame
  const foot = footRow(content, inside.width, frame.em, isLargePrint ? em * SMALL : LEAST_TEXT)
  const room = { ...inside, height: inside.height - foot.height }
  const start = headed(content, room, frame, em)
  const leaf = withShapes(start, placed(foot.shapes, { x: room.x, y: room.y + room.height }))
  return { ...start, leaf: { ...leaf, head: 'band' } }
}

/** Ruled for writing on, so that empty room does not look like a mistake. */
export function notesIn(area: Rect, em: number): Shape[] {
  const [heading, step] = [headingRow('Notes', area.width, em), em * 2.6]
  const count = Math.floor((area.height - heading.height) / step)
  if (count < 3) return []
  const lines = Array.from({ length: count }, (_, index) => ({
    ...rule(area.width, heading.height + (index + 1) * step, 0.15),
    stroke: 'rule' as const,
  }))
  return placed([...heading.shapes, ...lines], area)
}

/** Packed text, with the rest of its area left for notes. */
export function withNotes(text: Packed, area: Rect, em: number): Shape[] {
  const { height, shapes } = text.draw(area.height - text.height)
  return [...placed(shapes, area), ...notesIn(below(area, area.y + height + em * 1.2), em)]
}

/**
 * One page, at the first of the `sizes` that fits it. Failing that, as many as the usual size takes.
 * @throws SheetError past the limit on pages.
 */
export function textPages(
  all: readonly Topic[],
  start: Start,
  frame: Frame,
  sizes = textSizes(frame),
): Leaf[] {
  const topics = withEntries(all)
  for (const em of sizes) {
    const text = packer(topics, start.area, em)(0, topics.length)
    if (text.height < Infinity) return [withShapes(start, withNotes(text, start.area, em))]
  }
  const pages = flow(topics, start.area, frame.body, frame.em)
  return pages.map((shapes, at) => withShapes(at === 0 ? start : plainStart(frame), shapes))
}

export function secretPages({ secrets }: Content, frame: Frame): Leaf[] {
  if (withEntries(secrets).length === 0) return []
  return textPages(secrets, plainStart(frame), frame).map((it) => ({ ...it, part: 'Secrets' }))
}

/** What a book prints once for all of its levels, as large as fits a page. */
export function castPages(title: string, cast: readonly Topic[], frame: Frame): Leaf[] {
  if (cast.length === 0) return []
  const start = headed({ title, briefing: [] }, frame.body, frame, frame.em)
  return textPages(cast, start, frame, [frame.em * 1.35, ...textSizes(frame, true)])
}
