// The `book` layout: the map on a page of its own, and the text on the page that faces it.
import { extentOf } from '../../drawing/map-drawing'
import type { Content } from '../content'
import { centredIn, scaleToFit, type Frame, type Leaf } from '../frame'
import { placed } from '../place'
import { legendStrip, legendTopic } from '../text/legend'
import { masthead } from '../text/masthead'
import { facingPages } from '../text/text-pages'

/** In large print the legend would crowd the map, so it goes with the text. */
export function planSpread(content: Content, { em, inside }: Frame, largePrint: boolean) {
  const head = masthead({ ...content, briefing: '' }, inside.width, em)
  const legend = legendStrip(largePrint ? [] : content.legend, inside.width, em)
  const area = {
    ...inside,
    y: inside.y + head.row.height + em * 0.6,
    height: inside.height - head.row.height - legend.height - em * (largePrint ? 0.6 : 1.4),
  }
  return { head, legend, area, scale: scaleToFit(extentOf(content.map), area) }
}

/** @throws SheetError */
export function spreadPages(content: Content, frame: Frame, largePrint: boolean): Leaf[] {
  const { size, inside } = frame
  const { head, legend, area, scale } = planSpread(content, frame, largePrint)
  const shapes = placed(head.row.shapes, inside).concat(
    centredIn(area, content.map, scale),
    placed(legend.shapes, { x: inside.x, y: inside.y + inside.height - legend.height }),
  )
  const last = [...(largePrint ? [legendTopic(content.legend)] : []), ...head.leftOver]
  return [{ ...size, shapes, hasMasthead: true }, ...facingPages(content, last, frame, largePrint)]
}
