import type { Palette } from '@shared/drawing/palette'
import type { Shape, Text } from '@shared/drawing/shapes'
import { textWidth } from '@shared/drawing/text-width'
import { shallowRef } from 'vue'

const FAMILY = '"Noto Sans", sans-serif'

/** A canvas does not wait for its fonts, so the app does. */
export function loadFonts(): Promise<unknown> {
  return Promise.all(
    ['400', '700'].map((weight) => document.fonts.load(`${weight} 10px ${FAMILY}`)),
  )
}

const MOST_PICTURES = 12
const pictures = new Map<string, HTMLImageElement>()

/** Changes whenever a picture has been decoded, so that canvases paint again. */
export const lastPicture = shallowRef<HTMLImageElement>()

function pictureFor(source: string): HTMLImageElement | undefined {
  let picture = pictures.get(source)
  if (!picture) {
    if (pictures.size >= MOST_PICTURES) pictures.delete(pictures.keys().next().value!)
    pictures.set(source, (picture = new Image()))
    picture.onload = () => (lastPicture.value = picture)
    picture.src = source
  }
  return picture.complete && picture.naturalWidth > 0 ? picture : undefined
}

const NO_DASH: number[] = []

/** Paints shapes in the context's own units. */
export class Painter {
  private font = ''

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly palette: Palette,
  ) {
    context.lineCap = context.lineJoin = 'round'
    context.textRendering = 'geometricPrecision'
  }

  paint(shape: Shape): void {
    const { context, palette } = this
    context.globalAlpha = shape.opacity ?? 1
    if (shape.kind === 'text') return this.write(shape)
    if (shape.kind === 'picture') {
      const picture = pictureFor(shape.image)
      if (picture) context.drawImage(picture, shape.x, shape.y, shape.width, shape.height)
      return
    }
    context.beginPath()
    if (shape.kind === 'box') {
      context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius ?? 0)
    } else if (shape.kind === 'circle') {
      context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI)
    } else {
      for (const { x, y } of shape.points) context.lineTo(x, y)
      if (shape.closed) context.closePath()
    }
    if (shape.fill) {
      context.fillStyle = palette[shape.fill]
      context.fill()
    }
    if (shape.stroke) {
      context.strokeStyle = palette[shape.stroke]
      context.lineWidth = shape.weight ?? 1
      context.setLineDash(shape.dash ?? NO_DASH)
      context.stroke()
    }
  }

  private write({ text, x, y, size, bold, align = 'left', fill }: Text): void {
    const font = `${bold ? 700 : 400} ${size}px ${FAMILY}`
    // Setting a font is slow even when it has not changed.
    if (font !== this.font) this.context.font = this.font = font
    this.context.textAlign = align
    this.context.fillStyle = this.palette[fill]
    // Beyond ASCII the layout only estimates widths, so the text is held to the room it was given.
    this.context.fillText(text, x, y, /[^ -~]/.test(text) ? textWidth(text, size, bold) : undefined)
  }
}
