// The small pictures that stand for statuses and terrain. Each has an outline of its own, for low ink.
import { around, type Point } from '../base/geometry'
import { SMALL_TEXT } from './card'
import type { Paint } from './palette'
import { centredText, type Figure, type Shape } from './shapes'
import { textWidth } from './text/text-width'

/** Path data, in a square from -10 to 10. */
interface Drawing {
  body: string
  paint: Paint
  /** Drawn on the body. With a paint, it is filled. */
  inner: string
  innerPaint?: Paint
}

const disc = (r: number, x = 0, y = 0) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`
const CLOUD = 'M-5.5 7a4.4 4.4 0 0 1 -1 -8.7a5.6 5.6 0 0 1 10.6 -2.2a5.5 5.5 0 0 1 1 10.9z'

const EMBLEMS = {
  flame: {
    body: 'M0 10C-5 10 -8 6.8 -8 2.8C-8 0 -6.6 -2.2 -5.2 -4.6C-4.6 -3 -4 -2.2 -3 -1.6C-3.4 -5 -1.6 -8.2 1.6 -10C1.2 -6.6 3 -5 4.2 -2.6C5 -3.2 5.6 -4 5.8 -5C7.2 -2.6 8 0.2 8 2.8C8 6.8 5 10 0 10z',
    paint: 'flame',
    inner: 'M0 9.6C-4.6 8.6 -4.2 4 0.4 0.2C0.6 3 3.4 3.8 3.4 6.2C3.4 8.2 2 9.4 0 9.6z',
    innerPaint: 'lamp',
  },
  smoke: { body: CLOUD, paint: 'smoke', inner: 'M-5 3.2h6M-1.5 -0.6h5.5' },
  gas: {
    body: CLOUD,
    paint: 'meadow',
    inner: disc(1.3, -4.4, 3) + disc(1.7, -0.8, -1.8) + disc(1.3, 4, 2.4),
  },
  crate: {
    body: 'M-8.5 -8.5h17v17h-17z',
    paint: 'sand',
    inner: 'M-5.2 -5.2h10.4v10.4h-10.4zl10.4 10.4M5.2 -5.2l-10.4 10.4',
  },
  vacuum: {
    body: disc(9.5),
    paint: 'ocean',
    inner:
      'M0 0.4a1.6 1.6 0 0 1 3.2 0a3.4 3.4 0 0 1 -6.8 0a5 5 0 0 1 7.6 -5.2M-6.4 2.6a7 7 0 0 0 5 4',
  },
  trap: {
    body: 'M-10 -7L-6 0L-3.4 -5L0 1L3.4 -5L6 0L10 -7C10 3 6 8 0 8C-6 8 -10 3 -10 -7z',
    paint: 'smoke',
    inner: disc(1.5, 0, 4.6),
    innerPaint: 'coral',
  },
  hazard: { body: 'M0 -9.5L10 8.5H-10z', paint: 'lamp', inner: 'M0 -2.8v4.6M0 5.2v0.2' },
  marker: { body: 'M0 -10L9 0L0 10L-9 0z', paint: 'violet', inner: disc(2.2), innerPaint: 'frost' },
  armour: {
    body: 'M-3.5 -8.5Q0 -4.5 3.5 -8.5L9.8 -6L8.4 -0.6L5.8 -1.2V7Q0 11 -5.8 7V-1.2L-8.4 -0.6L-9.8 -6z',
    paint: 'smoke',
    inner: 'M0 -3V3M-5.8 3H5.8',
  },
  shield: {
    body: 'M0 -9.8Q4 -7 8.2 -7C8.6 2 6 7 0 10C-6 7 -8.6 2 -8.2 -7Q-4 -7 0 -9.8z',
    paint: 'glow',
    inner: 'M0 -9.8V10',
  },
  exposed: {
    body: 'M-1.5 -9L-4 -3L0 0L-3 4L-2 9.4C-7 6.4 -9.8 2 -9.4 -7Q-5 -7 -1.5 -9zM3 -9Q6 -7 9.6 -7C10 2 7 6.6 2 9.4L1.4 4.4L4.8 -0.6L0.8 -3.8z',
    paint: 'coral',
    inner: '',
  },
  stun: {
    body: 'M0 -10L2.2 -4.4L8 -7L5 -1.4L10 2L4 3.2L4.8 9.4L0 5L-4.8 9.4L-4 3.2L-10 2L-5 -1.4L-8 -7L-2.2 -4.4z',
    paint: 'lamp',
    inner: '',
  },
  pin: {
    body: 'M-5 -9.5H5V-7L3 -6V-2L7 1V3H1.2L0 10L-1.2 3H-7V1L-3 -2V-6L-5 -7z',
    paint: 'coral',
    inner: '',
  },
  aim: {
    body: disc(9),
    paint: 'meadow',
    inner: `M0 -9V-3.6M0 9V3.6M-9 0H-3.6M9 0H3.6${disc(0.5)}`,
  },
  drop: {
    body: 'M0 -10C3 -5 7 -1.4 7 3A7 7 0 0 1 -7 3C-7 -1.4 -3 -5 0 -10z',
    paint: 'meadow',
    inner: 'M-3.4 3A3.4 3.4 0 0 0 0 6.4',
  },
  key: {
    body: 'M-0.6 -2H10V5.4H7V2.2H5.2V4.6H2.4V2.2H-0.6A5 5 0 1 1 -0.6 -2z',
    paint: 'lamp',
    inner: disc(0.9, -5.8, 0.1),
  },
} satisfies Record<string, Drawing>

export type Emblem = keyof typeof EMBLEMS

export interface Sign {
  emblem: Emblem
  /** Where another has the same emblem. */
  letters?: string
  /** It is written if it is more than 1. */
  count?: number
}

export const paintOf = (emblem: Emblem): Paint => EMBLEMS[emblem].paint

/** An emblem `size` across, about its centre. */
export function drawEmblem(emblem: Emblem, centre: Point, size: number): Shape[] {
  const { body, paint, inner, innerPaint }: Drawing = EMBLEMS[emblem]
  const weight = Math.min(size / 12, 0.45 + size / 40)
  const path = { kind: 'path', ...centre, scale: size / 20, stroke: 'signLine', weight } as const
  const shapes: Shape[] = [{ ...path, d: body, fill: paint }]
  if (!inner) return shapes
  const style = innerPaint ? { fill: innerPaint, weight: weight / 2 } : {}
  return [...shapes, { ...path, d: inner, ...style, detail: true }]
}

/** On a plate `height` high, with its letters and count. */
export function drawSign(
  { emblem, letters = '', count = 1 }: Sign,
  centre: Point,
  height = 9.6,
): Figure {
  const text = `${letters}${count > 1 ? count : ''}`
  const words = text ? textWidth(text, SMALL_TEXT, true) + 1 : 0
  const bounds = around(centre, height + words, height)
  const middle = { x: bounds.x + height - 0.9 + words / 2, y: centre.y }
  const shapes: Shape[] = [
    { kind: 'box', ...bounds, radius: height / 3.5, fill: 'card', stroke: 'edge', weight: 0.5 },
    ...drawEmblem(emblem, { x: bounds.x + height / 2, y: centre.y }, height * 0.8),
    ...(text
      ? [centredText(text, middle, SMALL_TEXT, { fill: 'ink', bold: true, detail: true })]
      : []),
  ]
  return { bounds, shapes }
}
