import { bytesOfDataUrl, dataUrl } from '@shared/base/data-url'
import { LIMITS } from '@shared/base/limits'
import { memoize, memoizeByText } from '@shared/base/memoize'
import { placement, turnOf, withoutTurn } from '@shared/base/pictures/picture-turn'
import { FAMILIES, HEADING_FAMILY } from '@shared/drawing/text/font-families'
import type { Palette } from '@shared/drawing/palette'
import {
  isSameStyle,
  matrixOf,
  SHARE_BEFORE,
  strokeOf,
  type Area,
  type Path,
  type Picture,
  type Run,
  type Shape,
  type Text,
  type TextStyle,
} from '@shared/drawing/shapes'
import { fromLeft, isRightToLeft, runsOf } from '@shared/drawing/text/text-direction'
import { isAscii, textWidth } from '@shared/drawing/text/text-width'
import type Konva from 'konva'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

const FAMILY = `${FAMILIES.map((family) => `"${family}"`).join()}, sans-serif`

/** A canvas does not wait for its fonts, so the app does. */
export const loadFonts = (): Promise<unknown> =>
  Promise.all(Array.from(document.fonts, (face) => face.load()))

/** In characters of their data URLs. All the pictures of any one level fit. */
const ROOM_FOR_PICTURES = 2 * LIMITS.fileBytes

export const usePictures = defineStore('pictures', () => {
  const pictures = new Map<string, { element: HTMLImageElement; orientation: number }>()
  let held = 0

  /** Changes whenever a picture has been decoded, so that canvases paint again. */
  const latest = shallowRef<HTMLImageElement>()

  function get(source: string) {
    if (!pictures.has(source)) {
      held += source.length
      for (const oldest of pictures.keys()) {
        if (held <= ROOM_FOR_PICTURES) break
        held -= oldest.length
        pictures.delete(oldest)
      }
      const [element, bytes] = [new Image(), bytesOfDataUrl(source)]
      const turn = turnOf(bytes)
      pictures.set(source, { element, orientation: turn.orientation })
      element.onload = () => (latest.value = element)
      element.src =
        turn.orientation === 1 ? source : dataUrl(`image/${turn.type}`, withoutTurn(bytes, turn))
    }
    return pictures.get(source)!
  }

  return { latest, get }
})

type MeasuredRun = Run & { width: number }

/** Each line's runs from the left, kept from one frame to the next. */
const measured = memoize<Text, { runs?: MeasuredRun[] }>(() => ({}))

const stencil = memoizeByText(500, (d) => new Path2D(d))
/** One that is scaled, such as a portrait, comes again and again as a new shape with the same data. */
const traced = memoize(({ d, scale }: Path) => (scale ? stencil(d) : new Path2D(d)))

const isShading = ({ stroke, fill }: Shape) => (stroke ?? fill) === 'shade' || stroke === 'seam'

const NO_DASH: number[] = []

type Context = Konva.Context | CanvasRenderingContext2D

export function trace(context: Context, shape: Area): void {
  context.beginPath()
  if (shape.kind === 'box') {
    context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius ?? 0)
  } else if (shape.kind === 'circle') {
    context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI)
  } else {
    for (const { x, y } of shape.points) context.lineTo(x, y)
    if (shape.closed) context.closePath()
  }
}

/** Paints shapes in the context's own units. */
export class Painter {
  // What the context was last given. Setting any of these is slow even when it has not changed.
  private size = 0
  private style: TextStyle = {}
  private fill = ''
  private stroke = ''
  private align = ''
  private weight = 0
  private opacity = 1
  private dash = NO_DASH

  constructor(
    private readonly context: Context,
    private readonly palette: Palette,
    /** False leaves out the art's shadows and seams, which are slow, and hardly show on a small map. */
    private readonly isShaded = true,
  ) {
    context.lineCap = context.lineJoin = 'round'
    if ('setAttr' in context) context.setAttr('textRendering', 'geometricPrecision')
    else context.textRendering = 'geometricPrecision'
  }

  paint(shapes: readonly Shape[], inDetail = true): void {
    for (const shape of shapes)
      if (!shape.detail || (inDetail && (this.isShaded || !isShading(shape)))) this.paintOne(shape)
  }

  private paintOne(shape: Shape): void {
    const { context, palette } = this
    const { fill, stroke, opacity = 1 } = shape
    if (opacity !== this.opacity) context.globalAlpha = this.opacity = opacity
    if (fill && fill !== this.fill) context.fillStyle = palette[(this.fill = fill)]
    if (shape.kind === 'text') return this.write(shape)
    if (shape.kind === 'picture') return this.show(shape)
    if (stroke) {
      const { weight = 1, dash = NO_DASH } = shape.kind === 'path' ? strokeOf(shape) : shape
      if (stroke !== this.stroke) context.strokeStyle = palette[(this.stroke = stroke)]
      if (dash !== this.dash) context.setLineDash((this.dash = dash))
      if (weight !== this.weight) context.lineWidth = this.weight = weight
    }
    if (shape.kind === 'path') return this.paintPath(shape)
    trace(context, shape)
    if (fill) context.fill()
    if (stroke) context.stroke()
  }

  private paintPath(shape: Path): void {
    const { context } = this
    // Most of a deck's paths are in the map's own units, and saving the context is slow.
    const isMoved = shape.x !== 0 || shape.y !== 0 || shape.scale || shape.rotation
    if (isMoved) {
      context.save()
      context.transform(...matrixOf(shape))
    }
    if (shape.fill) context.fill(traced(shape))
    if (shape.stroke) context.stroke(traced(shape))
    if (isMoved) context.restore()
  }

  private show(shape: Picture): void {
    const { element, orientation } = usePictures().get(shape.image)
    if (!element.complete || element.naturalWidth === 0) return
    this.context.save()
    if (shape.clip) {
      trace(this.context, shape.clip)
      this.context.clip()
    }
    this.context.transform(...placement(shape, orientation))
    this.context.drawImage(element, 0, 0, 1, 1)
    this.context.restore()
  }

  private write(shape: Text): void {
    const { context } = this
    const { text, x, y, size, align = 'left' } = shape
    // Most text needs no measuring, which is slow. Italics may be a wider font, slanted.
    if (!shape.runs && !shape.italic && isAscii(text)) {
      this.setFont(size, shape)
      if (align !== this.align) context.textAlign = this.align = align
      return context.fillText(text, x, y)
    }
    const runs = (measured(shape).runs ??= this.measure(shape))
    let left = x - SHARE_BEFORE[align] * runs.reduce((sum, { width }) => sum + width, 0)
    context.textAlign = this.align = 'left'
    for (const run of runs) {
      this.prepareFor(run, size)
      context.fillText(run.text, left, y, run.width)
      left += run.width
    }
    context.direction = 'ltr'
  }

  private measure(line: Text): MeasuredRun[] {
    return fromLeft(runsOf(line)).map((run) => {
      this.prepareFor(run, line.size)
      // The system may supply a wider character than the layout allowed for.
      const room = textWidth(run.text, line.size, run)
      return { ...run, width: Math.min(this.context.measureText(run.text).width, room) }
    })
  }

  private prepareFor(run: Run, size: number): void {
    this.setFont(size, run)
    this.context.direction = isRightToLeft(run) ? 'rtl' : 'ltr'
  }

  private setFont(size: number, style: TextStyle): void {
    if (size === this.size && isSameStyle(style, this.style)) return
    this.size = size
    this.style = style
    const { bold, italic, heading } = style
    const family = heading ? `"${HEADING_FAMILY}",${FAMILY}` : FAMILY
    this.context.font = `${italic ? 'italic ' : ''}${bold || heading ? 700 : 400} ${size}px ${family}`
  }
}
