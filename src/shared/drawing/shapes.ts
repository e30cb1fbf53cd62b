// A map is described once, as these shapes. The canvas and the PDF writer only paint them.
import { turnedAbout, type Matrix, type Point, type Rect } from '../base/geometry'
import type { Paint } from './palette'

export interface Style {
  fill?: Paint
  stroke?: Paint
  /** The stroke's width. Its ends and corners are round. */
  weight?: number
  dash?: number[]
  opacity?: number
  /** May be left out when the map is too small on screen for it to show. */
  detail?: boolean
}

export interface Box extends Rect, Style {
  kind: 'box'
  radius?: number
}

export interface Circle extends Point, Style {
  kind: 'circle'
  radius: number
}

export interface Line extends Style {
  kind: 'line'
  points: Point[]
  closed?: boolean
}

/** SVG path data, scaled and then turned clockwise about its origin, which lies at `x` and `y`. */
export interface Path extends Point, Style {
  kind: 'path'
  d: string
  /** It leaves the stroke's weight and dashes as they are. */
  scale?: number
  rotation?: number
}

export interface TextStyle {
  bold?: boolean
  italic?: boolean
  /** In the heading font, which is always bold. */
  heading?: boolean
}

export const textStyleOf = ({ bold, italic, heading }: TextStyle): TextStyle => ({
  bold,
  italic,
  heading,
})

export const isSameStyle = (a: TextStyle, b: TextStyle): boolean =>
  !a.bold === !b.bold && !a.italic === !b.italic && !a.heading === !b.heading

export interface Span extends TextStyle {
  text: string
  /** It goes straight on from the span before it. Otherwise, the two are a space apart. */
  joined?: boolean
}

/** A stretch of a line in one style and direction. */
export interface Run extends TextStyle {
  text: string
  /** Unicode's embedding level, which is odd from right to left. */
  level: number
}

/** One line of text. `y` is its baseline and `size` its em. */
export interface Text extends Point, Style, TextStyle {
  kind: 'text'
  text: string
  size: number
  fill: Paint
  align?: 'left' | 'center' | 'right'
  /** The same text, where it mixes styles or takes directions from a longer paragraph. */
  runs?: Run[]
}

export interface Picture extends Frame, Style {
  kind: 'picture'
  /** A PNG or JPEG data URL. */
  image: string
  /** The part of it that is shown. This is in the map's units, and is not turned by `rotation`. */
  clip?: Area
}

export type Shape = Box | Circle | Line | Path | Text | Picture

/** Where a thing can be pointed at: inside a box, a circle or a closed line, or along an open one. */
export type Area = Box | Circle | Line

/** A rectangle, turned clockwise by some degrees about its `x` and `y`. */
export interface Frame extends Rect {
  rotation?: number
}

/** Clockwise from its `x` and `y`. */
export function cornersOf({ x, y, width, height, rotation = 0 }: Frame): Point[] {
  const [right, foot] = [x + width, y + height]
  const corners = [
    { x, y },
    { x: right, y },
    { x: right, y: foot },
    { x, y: foot },
  ]
  return rotation ? corners.map((it) => turnedAbout(it, { x, y }, rotation)) : corners
}

/** The room that a thing takes. A round one fills only the circle within it. */
export interface Outline extends Rect {
  isRound?: boolean
}

/** The shapes of one thing on the map, and the room that they take. */
export interface Figure {
  bounds: Outline
  shapes: Shape[]
  /** The line that it follows, if it does not fill its bounds. */
  path?: Point[]
  /** The ground that it covers, if it is turned or round. */
  outline?: Point[]
  /** The rings round it, if it is a floor: one is pointed at by its edge, so as to draw over it. */
  floor?: Point[][]
  /** Only an ornament, which a page leaves out sooner than shrink the map's words too far. */
  isOptional?: boolean
}

/** Capitals are 0.714 em tall, so this baseline centres them on `middle`. */
export const baselineFor = (middle: number, size: number): number => middle + size * 0.357

/** How much of a line lies to the left of its `x`. */
export const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 }

export function centredText(
  text: string,
  { x, y }: Point,
  size: number,
  style: Pick<Text, 'fill' | keyof TextStyle | 'detail' | 'runs'>,
): Text {
  return { kind: 'text', text, x, y: baselineFor(y, size), size, align: 'center', ...style }
}

export const hundredths = (value: number) => Math.round(value * 100) / 100

/** Many lines as one shape. A closed one that runs against the one round it is a hole. */
export function pathOfLines(lines: readonly Point[][], closed: boolean, style: Style): Path {
  const data = (line: Point[]) => line.map(({ x, y }) => `${hundredths(x)} ${hundredths(y)}`)
  const d = lines.map((line) => `M${data(line).join(' ')}${closed ? 'Z' : ''}`).join('')
  return { kind: 'path', d, x: 0, y: 0, ...style }
}

/** What takes a path's own units to the map's. */
export function matrixOf({ x, y, scale = 1, rotation = 0 }: Path): Matrix {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => scale * of((rotation * Math.PI) / 180))
  return [cos, sin, -sin, cos, x, y]
}

/** A path's stroke in its own units. */
export const strokeOf = ({ weight = 1, dash, scale = 1 }: Path) => ({
  weight: weight / scale,
  dash: dash?.map((length) => length / scale),
})

/** The shapes scaled about the origin, and then moved by `offset`. */
export function placed(shapes: readonly Shape[], offset: Point, scale = 1): Shape[] {
  const at = ({ x, y }: Point) => ({ x: offset.x + x * scale, y: offset.y + y * scale })
  return shapes.map((original): Shape => {
    const shape = { ...original }
    if (shape.weight) shape.weight *= scale
    if (shape.dash) shape.dash = shape.dash.map((length) => length * scale)
    if (shape.kind === 'line') {
      shape.points = shape.points.map(at)
      return shape
    }
    if (shape.kind === 'text') shape.size *= scale
    if (shape.kind === 'path') shape.scale = (shape.scale ?? 1) * scale
    if (shape.kind === 'picture' && shape.clip)
      shape.clip = placed([shape.clip], offset, scale)[0] as Area
    if ('radius' in shape && shape.radius) shape.radius *= scale
    if ('width' in shape) {
      shape.width *= scale
      shape.height *= scale
    }
    shape.x = offset.x + shape.x * scale
    shape.y = offset.y + shape.y * scale
    return shape
  })
}

/** A box's outline as path data. */
export function boxData({ x, y, width, height, radius = 0 }: Rect & { radius?: number }): string {
  const r = hundredths(Math.min(radius, width / 2, height / 2))
  const [across, down] = [width, height].map((side) => hundredths(side - 2 * r))
  const bend = (dx: number, dy: number) => (r ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : '')
  return (
    `M${hundredths(x + r)} ${hundredths(y)}h${across}${bend(r, r)}v${down}${bend(-r, r)}` +
    `h${-across}${bend(-r, -r)}v${-down}${bend(r, -r)}z`
  )
}

/** The shapes turned clockwise about a point. Text goes along, but stays upright. */
export function turned(shapes: readonly Shape[], pivot: Point, degrees: number): Shape[] {
  if (degrees === 0) return [...shapes]
  const at = (point: Point) => turnedAbout(point, pivot, degrees)
  return shapes.map((shape): Shape => {
    if (shape.kind === 'line') return { ...shape, points: shape.points.map(at) }
    if (shape.kind === 'circle' || shape.kind === 'text') return { ...shape, ...at(shape) }
    if (shape.kind === 'box') {
      const { width, height, radius, ...rest } = shape
      const d = boxData({ x: 0, y: 0, width, height, radius })
      return { ...rest, ...at(shape), kind: 'path', d, rotation: degrees }
    }
    const moved = { ...shape, ...at(shape), rotation: (shape.rotation ?? 0) + degrees }
    if (moved.kind === 'path' || !moved.clip) return moved
    const { clip } = moved
    const outline: Area =
      clip.kind === 'box' ? { kind: 'line', points: cornersOf(clip), closed: true } : clip
    return { ...moved, clip: turned([outline], pivot, degrees)[0] as Area }
  })
}
