// A map shrunk to fit part of a page.
import { centreOf, type Rect } from '../../base/geometry'
import { extentOf } from '../../drawing/map-drawing'
import type { Figure, Shape } from '../../drawing/shapes'
import type { Size } from '../paper'
import { placed } from '../place'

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
