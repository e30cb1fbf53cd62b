// What every layout starts from, and what it hands back.
import { grown, type Rect, type Size } from '../base/geometry'
import type { Figure } from '../drawing/shapes'
import type { PrintOptions } from './options'
import { bodySizeOn, MARGIN, orientationsOf, type Page } from './paper'
import { runningHeadHeight } from './text/masthead'

/** A blank page, one way up. */
export interface Frame {
  size: Size
  /** The size of body text. */
  em: number
  isLargePrint: boolean
  /** Within the margins. */
  inside: Rect
  /** Within the margins, and under a running head. */
  body: Rect
}

/** A page that has yet to get its number, and its running head. */
export interface Leaf extends Page {
  /** What stands at its top, if it has no running head. */
  head?: 'band' | 'cover' | 'cards'
  /** Named in the running head. */
  part?: string
}

/** A run of pages with one title at their head. */
export interface Part {
  title: string
  revision?: string
  leaves: Leaf[]
}

export const below = (area: Rect, y: number): Rect => ({
  ...area,
  y,
  height: area.y + area.height - y,
})

export function frameOf({ width, height }: Size, em: number, isLargePrint = false): Frame {
  const inside = grown({ x: 0, y: 0, width, height }, -MARGIN)
  const body = below(inside, inside.y + runningHeadHeight(em))
  return { size: { width, height }, em, isLargePrint, inside, body }
}

/** Each way up that the options allow, upright first. */
export function framesFor({ paper, orientation, largePrint }: PrintOptions): Frame[] {
  const [portrait, landscape] = orientationsOf(paper)
  const sizes = { auto: [portrait, landscape], portrait: [portrait], landscape: [landscape] }
  return sizes[orientation].map((size) => frameOf(size, bodySizeOn(paper, largePrint), largePrint))
}

/** Nothing is gained past table size. */
export function scaleToFit(extent: Size, room: Size): number {
  return Math.min(1, room.width / extent.width, room.height / extent.height)
}

/** At table size. */
export function smallestText(map: readonly Figure[]): number {
  let least = Infinity
  for (const { shapes } of map)
    for (const shape of shapes) if (shape.kind === 'text') least = Math.min(least, shape.size)
  return least
}

export const withoutOrnaments = (deck: readonly Figure[]): Figure[] =>
  deck.filter(({ isOptional }) => !isOptional)
