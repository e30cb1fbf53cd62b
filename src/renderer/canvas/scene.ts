import { overlap, type Rect } from '@shared/base/geometry'
import type { Palette } from '@shared/drawing/palette'
import type { Figure } from '@shared/drawing/shapes'
import type Konva from 'konva'
import { Painter } from './paint'

/** Millimetres between the points that things snap to. */
export const GRID = 5
/** Below this many pixels to a millimetre, small text cannot be read. */
export const DETAIL_ZOOM = 0.5
const LEAST_DOT_SPACING = 28

export interface View {
  seen: Rect
  zoom: number
  palette: Palette
}

export function paintGrid(context: Konva.Context, { seen, zoom, palette }: View): void {
  let step = GRID
  while (step * zoom < LEAST_DOT_SPACING) step *= 2
  const dot = 1.5 / zoom
  context.fillStyle = palette.grid
  for (let x = Math.ceil(seen.x / step) * step; x < seen.x + seen.width; x += step) {
    for (let y = Math.ceil(seen.y / step) * step; y < seen.y + seen.height; y += step) {
      context.fillRect(x - dot / 2, y - dot / 2, dot, dot)
    }
  }
}

export function paintFigures(context: Konva.Context, figures: readonly Figure[], view: View): void {
  const painter = new Painter(context, view.palette)
  const inDetail = view.zoom >= DETAIL_ZOOM
  for (const { bounds, shapes } of figures) {
    if (overlap(bounds, view.seen)) painter.paint(shapes, inDetail)
  }
}
