// The `sheet` layout: the map in the top two thirds of a page, and the text from there on.
import { extentOf } from '../../drawing/map-drawing'
import { placed } from '../../drawing/shapes'
import type { Content } from '../content'
import { below, centredIn, scaleToFit, smallestText, type Frame, type Leaf } from '../frame'
import { LEAST_TEXT } from '../paper'
import { legendStrip } from '../text/legend'
import { masthead } from '../text/masthead'
import { setText, textSizes, type Setting } from '../text/text-pages'

/** The share of the page that a map may take, if it can be read no other way. */
const DEEPEST = 0.8
/** The share of its usual size to which a map may shrink, if that saves a page. */
const SMALLEST = 0.7
/** How many heights to try the text at, above the usual one. */
const STEPS = 12

export function planSheet(content: Content, frame: Frame) {
  const { size, em, inside } = frame
  const head = masthead(content, inside.width, em)
  const legend = legendStrip(content.legend, inside.width, em)
  const extent = extentOf(content.map)
  const top = inside.y + head.row.height
  const besidesMap = legend.height + 2.2 * em
  const scaleAbove = (y: number) => scaleToFit(extent, { ...inside, height: y - top - besidesMap })
  const textBelow = (scale: number) => top + extent.height * scale + besidesMap

  const usual = (size.height * 2) / 3
  const legible = (LEAST_TEXT / smallestText(content.map)) * 1.001
  const scale = Math.max(
    scaleAbove(usual),
    legible <= scaleAbove(size.height * DEEPEST) ? legible : 0,
  )
  const leastScale = Math.min(scale, Math.max(legible, scale * SMALLEST))
  const [highest, lowest] = [textBelow(leastScale), Math.max(usual, textBelow(scale))]
  return { head, legend, scale, top, highest, lowest, scaleAbove }
}

/** @throws SheetError */
export function sheetPages(content: Content, frame: Frame): { leaves: Leaf[]; spill: number } {
  const { size, em, inside, body } = frame
  const { head, legend, top, highest, lowest, scaleAbove } = planSheet(content, frame)
  // The text starts as little higher, and is as little smaller, as saves a page.
  const starts = Array.from(
    { length: lowest > highest ? STEPS + 1 : 1 },
    (_, step) => lowest - ((lowest - highest) * step) / STEPS,
  )
  // A small map has large letters, so it gives way before the text does.
  const mapText = smallestText(content.map)
  const leastTextIn = (it: Setting) => Math.min(it.em, mapText * scaleAbove(it.first.y))
  const settings = starts
    .flatMap((y) => textSizes(frame, false).map((it) => ({ first: below(inside, y), em: it })))
    .sort((a, b) => leastTextIn(b) - leastTextIn(a))
  const text = setText([...content.topics, ...head.leftOver], settings, body)

  const legendTop = text.first.y - em * 0.7 - legend.height
  const mapArea = { ...inside, y: top, height: legendTop - top }
  const first = placed(head.row.shapes, inside).concat(
    centredIn(mapArea, content.map, scaleAbove(text.first.y)),
    placed(legend.shapes, { x: inside.x, y: legendTop }),
  )
  const leaves = text.pages.map((shapes, index) =>
    index === 0
      ? { ...size, shapes: first.concat(shapes), hasMasthead: true }
      : { ...size, shapes },
  )
  return { leaves, spill: text.spill }
}
