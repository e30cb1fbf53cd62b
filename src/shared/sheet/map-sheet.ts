// The `sheet` layout: the map in the top two thirds of a page, and the text from there on.
import { extentOf } from '../drawing/map-drawing'
import type { Content } from './content'
import { centredIn, scaleToFit, smallestText } from './fitted-map'
import { below, type Frame, type Leaf } from './frame'
import { legendStrip } from './legend'
import { masthead } from './masthead'
import { LEAST_TEXT } from './paper'
import { placed } from './place'
import { setText, textSizes } from './text-pages'

/** The share of the page that a map may take, if it can be read no other way. */
const DEEPEST = 0.8
/** How many heights to try the text at, beside a shallow map. */
const STEPS = 8

export function planSheet(content: Content, frame: Frame) {
  const { size, em, inside } = frame
  const head = masthead(content, inside.width, em)
  const legend = legendStrip(content.legend, inside.width, em)
  const extent = extentOf(content.map)
  const top = inside.y + head.row.height
  const besidesMap = legend.height + 2.2 * em
  const scaleAbove = (y: number) => scaleToFit(extent, { ...inside, height: y - top - besidesMap })

  const usual = (size.height * 2) / 3
  const legible = (LEAST_TEXT / smallestText(content.map)) * 1.001
  const scale = Math.max(
    scaleAbove(usual),
    legible <= scaleAbove(size.height * DEEPEST) ? legible : 0,
  )
  const highest = top + extent.height * scale + besidesMap
  return { frame, head, legend, scale, top, highest, lowest: Math.max(usual, highest) }
}

/** @throws SheetError */
export function sheetPages(content: Content, frame: Frame): Leaf[] {
  const { size, em, inside, body } = frame
  const { head, legend, scale, top, highest, lowest } = planSheet(content, frame)
  // Text starts two thirds down, or as little higher as saves a page beside a shallow map.
  const settings = Array.from({ length: lowest - highest > em ? STEPS + 1 : 1 }, (_, step) =>
    below(inside, lowest - ((lowest - highest) * step) / STEPS),
  ).flatMap((first) => textSizes(frame, false).map((it) => ({ first, em: it })))
  const text = setText([...content.topics, ...head.leftOver], settings, body)

  const legendTop = text.first.y - em * 0.7 - legend.height
  const first = placed(head.row.shapes, inside).concat(
    centredIn({ ...inside, y: top, height: legendTop - top }, content.map, scale),
    placed(legend.shapes, { x: inside.x, y: legendTop }),
  )
  return text.pages.map((shapes, index) =>
    index === 0
      ? { ...size, shapes: first.concat(shapes), hasMasthead: true }
      : { ...size, shapes },
  )
}
