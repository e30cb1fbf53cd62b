// A map in the room that a page has for it. The rules' marks come first, and the deck gives way.
import { boundsOf, centreOf, type Rect, type Size } from '../../base/geometry'
import { memoize } from '../../base/memoize'
import { extentOf } from '../../drawing/map-drawing'
import { placed, type Figure } from '../../drawing/shapes'
import type { Content } from '../content'
import { scaleToFit, smallestText, withoutOrnaments, type Frame } from '../frame'
import { LEAST_TEXT, POINT, type Page } from '../paper'

/** Below this, text is not large print. */
const LEAST_LARGE_TEXT = 12 * POINT
/** Ornaments may shrink a map this far, or by a little whatever its size. */
export const EASY_TEXT = 8.5 * POINT
const A_LITTLE = 0.96
/** A hull may reach this far into the margin at each side, if that saves cropping it. */
const BLEED = 3

/** Sizes within this share of each other are as good. */
export const ALIKE = 1.015

export const leastTextOn = ({ isLargePrint }: Frame): number =>
  isLargePrint ? LEAST_LARGE_TEXT : LEAST_TEXT

const measuresOf = memoize(({ map, deck }: Content) => ({
  marks: extentOf(map),
  hull: extentOf([...withoutOrnaments(deck), ...map]),
  whole: extentOf([...deck, ...map]),
  // A little less than it is, so that rounding never leaves it under a limit.
  text: smallestText(map) * 0.9999,
}))

export interface Fit {
  scale: number
  /** The size at which the map's smallest text is printed. */
  text: number
  /** What that would be with all of the hull in view. */
  textUncropped: number
  /** The depth of the room that the map leaves empty. */
  spare: number
}

export function fitIn(room: Size, content: Content, frame: Frame): Fit {
  const { marks, hull, text } = measuresOf(content)
  const [most, uncropped] = [marks, hull].map((it) => Math.max(0, scaleToFit(it, room)))
  // There is no point in cropping a map that cannot be read even then.
  const wanted = most * text >= LEAST_TEXT ? Math.min(most, leastTextOn(frame) / text) : 0
  const scale = Math.max(uncropped, wanted)
  const sizeAt = (share: number) => Math.min(share * text, 1000) + 1e-9
  const spare = Math.max(0, room.height - hull.height * scale)
  return { scale, text: sizeAt(scale), textUncropped: sizeAt(uncropped), spare }
}

export function drawFitted(
  area: Rect,
  content: Content,
  frame: Frame,
): Pick<Page, 'shapes' | 'window'> {
  const { marks, hull, whole, text } = measuresOf(content)
  const { scale } = fitIn(area, content, frame)
  const shapesOf = (figures: readonly Figure[]) => figures.flatMap(({ shapes }) => shapes)
  const middle = centreOf(area)

  const ornate = scaleToFit(whole, area)
  const least = Math.max(leastTextOn(frame), Math.min(EASY_TEXT, scale * text * A_LITTLE))
  if (ornate >= scale || ornate * text >= least) {
    const { x, y } = centreOf(whole)
    const offset = { x: middle.x - x * ornate, y: middle.y - y * ornate }
    return { shapes: placed(shapesOf([...content.deck, ...content.map]), offset, ornate) }
  }

  /** Centres the hull, as nearly as leaves all of the marks in view. */
  const along = (axis: 'x' | 'y', length: 'width' | 'height') => {
    const centred = middle[axis] - centreOf(hull)[axis] * scale
    const first = area[axis] - marks[axis] * scale
    return Math.min(Math.max(centred, first), first + area[length] - marks[length] * scale)
  }
  const offset = { x: along('x', 'width'), y: along('y', 'height') }
  const [under, over] = [withoutOrnaments(content.deck), content.map].map((figures) =>
    placed(shapesOf(figures), offset, scale),
  )
  if (scale <= scaleToFit(hull, { ...area, width: area.width + 2 * BLEED }))
    return { shapes: under.concat(over) }

  const [left, top] = [offset.x + hull.x * scale, offset.y + hull.y * scale]
  const clip = boundsOf([
    { x: Math.max(area.x, left - 1), y: Math.max(area.y, top - 1) },
    {
      x: Math.min(area.x + area.width, left + hull.width * scale + 1),
      y: Math.min(area.y + area.height, top + hull.height * scale + 1),
    },
  ])
  const border = { kind: 'box', ...clip, stroke: 'bulkhead', weight: 0.35 } as const
  return { window: { clip, shapes: under }, shapes: [border, ...over] }
}
