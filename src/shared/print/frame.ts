// What every layout starts from, and what it hands back.
import { centreOf, grown, type Rect, type Size } from '../base/geometry'
import { extentOf } from '../drawing/map-drawing'
import { placed, type Figure, type Shape } from '../drawing/shapes'
import type { PrintOptions } from './options'
import { bodySizeOn, MARGIN, orientationsOf, type Page } from './paper'
import { runningHeadHeight } from './text/masthead'

/** A blank page, one way up. */
export interface Frame {
  size: Size
  /** The size of body text. */
  em: number
  /** Within the margins. */
  inside: Rect
  /** Within the margins, and under a running head. */
  body: Rect
}

/** A page that has yet to get its number, and its running head. */
export interface Leaf extends Page {
  /** It bears the title already, and needs no running head. */
  hasMasthead?: boolean
  /** Named in the running head. */
  part?: string
}

export const below = (area: Rect, y: number): Rect => ({
  ...area,
  y,
  height: area.y + area.height - y,
})

export function frameOf({ width, height }: Size, em: number): Frame {
  const inside = grown({ x: 0, y: 0, width, height }, -MARGIN)
  const body = below(inside, inside.y + runningHeadHeight(em))
  return { size: { width, height }, em, inside, body }
}

/** Each way up that the options allow, upright first. */
export function framesFor({ paper, orientation, largePrint }: PrintOptions): Frame[] {
  const [portrait, landscape] = orientationsOf(paper)
  const sizes = { auto: [portrait, landscape], portrait: [portrait], landscape: [landscape] }
  return sizes[orientation].map((size) => frameOf(size, bodySizeOn(paper, largePrint)))
}

/** Nothing is gained past table size. */
export function scaleToFit(extent: Size, room: Size): number {
  return Math.min(1, room.width / extent.width, room.height / extent.height)
}

export function centredIn(area: Rect, map: readonly Figure[], scale: number): Shape[] {
  const [from, to] = [centreOf(extentOf(map)), centreOf(area)]
  const shapes = map.flatMap((figure) => figure.shapes)
  return placed(shapes, { x: to.x - from.x * scale, y: to.y - from.y * scale }, scale)
}

/** At table size. */
export function smallestText(map: readonly Figure[]): number {
  let least = Infinity
  for (const { shapes } of map)
    for (const shape of shapes) if (shape.kind === 'text') least = Math.min(least, shape.size)
  return least
}
