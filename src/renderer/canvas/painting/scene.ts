import { boundsOf, grown, overlap, type Rect } from '@shared/base/geometry'
import type { Palette } from '@shared/drawing/palette'
import type { Figure } from '@shared/drawing/shapes'
import { Painter } from './paint'
import { paintSprite } from './sprites'

/** Millimetres between the points that things snap to. */
export const GRID = 5
/** Below this many pixels to a millimetre, small text cannot be read. */
export const DETAIL_ZOOM = 0.5
const SHADED_ZOOM = 0.9
const LEAST_DOT_SPACING = 28

export interface View {
  seen: Rect
  zoom: number
  palette: Palette
}

function paintGrid(context: CanvasRenderingContext2D, { seen, zoom, palette }: View): void {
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

export interface Scene {
  view: View
  figures: readonly Figure[]
  hasGrid: boolean
}

/** Millimetres by which a figure's paint may stray from its bounds. */
const OVERHANG = 10

/** The part of the map that differs, if that can be told. */
function changedArea(before: Scene, { view, figures }: Scene): Rect | undefined {
  if (before.view !== view || before.figures.length !== figures.length) return undefined
  const changed: Rect[] = []
  figures.forEach((figure, index) => {
    if (figure === before.figures[index]) return
    for (const it of [figure, before.figures[index]])
      if (it.shapes.length > 0) changed.push(it.bounds)
  })
  return grown(boundsOf(changed), OVERHANG + 2 / view.zoom)
}

/** Given the scene that is on the canvas already, it paints only what has changed. */
export function paintScene(context: CanvasRenderingContext2D, scene: Scene, before?: Scene): void {
  const { view, figures } = scene
  const area = (before && changedArea(before, scene)) ?? view.seen
  // In whole pixels, or the edge would show as a seam.
  const transform = context.getTransform()
  const { a: scale, e, f } = transform
  const [x, y] = [Math.floor(area.x * scale + e), Math.floor(area.y * scale + f)]
  const [width, height] = [area.width, area.height].map((side) => Math.ceil(side * scale) + 1)
  context.resetTransform()
  if (area !== view.seen) {
    context.beginPath()
    context.rect(x, y, width, height)
    context.clip()
  }
  context.clearRect(x, y, width + 1, height + 1)
  context.setTransform(scale, 0, 0, scale, e, f)

  const seen = area === view.seen ? area : grown(area, OVERHANG + 3 / view.zoom)
  if (scene.hasGrid) paintGrid(context, view)
  const painter = new Painter(context, view.palette, view.zoom >= SHADED_ZOOM)
  const inDetail = view.zoom >= DETAIL_ZOOM
  for (const figure of figures) {
    if (!overlap(figure.bounds, seen)) continue
    if (!paintSprite(context, transform, figure, view.palette, inDetail))
      painter.paint(figure.shapes, inDetail)
  }
}
