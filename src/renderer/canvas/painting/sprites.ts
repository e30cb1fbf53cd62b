// A prop is many small paths, and a room has many props. One that stays as it is gets painted from a bitmap.
import { grown } from '@shared/base/geometry'
import { memoize } from '@shared/base/memoize'
import type { Palette } from '@shared/drawing/palette'
import type { Figure } from '@shared/drawing/shapes'
import { Painter } from './paint'

/** In millimetres, for its outline and shadow. */
const MARGIN = 2.5
const MOST_PIXELS = 300 * 300

/** How a figure was last painted. It gets a bitmap only when it is painted that way again. */
const latest = memoize<Figure, { key?: string; palette?: Palette; sprite?: CanvasImageSource }>(
  () => ({}),
)

/** False if it must be painted afresh. `transform` is the context's, which neither turns nor skews. */
export function paintSprite(
  context: CanvasRenderingContext2D,
  { a: scale, e, f }: DOMMatrix,
  figure: Figure,
  palette: Palette,
  inDetail: boolean,
): boolean {
  if (!figure.outline || figure.shapes[0]?.kind !== 'path') return false
  const area = grown(figure.bounds, MARGIN)
  const [x, y] = [Math.floor(area.x * scale + e), Math.floor(area.y * scale + f)]
  const [width, height] = [Math.ceil(area.width * scale) + 1, Math.ceil(area.height * scale) + 1]
  const [key, last] = [
    `${scale} ${(e - x).toFixed(1)} ${(f - y).toFixed(1)} ${inDetail}`,
    latest(figure),
  ]
  if (last.key !== key || last.palette !== palette || width * height > MOST_PIXELS) {
    Object.assign(last, { key, palette, sprite: undefined })
    return false
  }
  if (!last.sprite) {
    const own = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!
    own.setTransform(scale, 0, 0, scale, e - x, f - y)
    new Painter(own, palette).paint(figure.shapes, inDetail)
    last.sprite = own.canvas
  }
  context.save()
  context.resetTransform()
  context.globalAlpha = 1
  context.drawImage(last.sprite, x, y)
  context.restore()
  return true
}
