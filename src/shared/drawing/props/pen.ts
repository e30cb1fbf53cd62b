// What props are drawn with: outlines as path data, and the few ways of inking them.
import { ORIGIN, turnedAbout } from '../../base/geometry'
import type { ArtPaint } from '../art-paints'
import { boxData, type Style } from '../shapes'

export interface Part extends Style {
  d: string
  castsShadow?: boolean
}

/** Its back is at the top. `size` is in millimetres. */
export type PropArt = { size: [width: number, height: number] } & (
  | {
      /** It keeps its proportions, and is drawn about its centre. */
      parts(): Part[]
      isRound?: true
    }
  | {
      /** Drawn from its top left corner, and never asked to be smaller than `size` unless it `repeats`. */
      fitted(width: number, height: number): Part[]
      /** More room gives it more of its pattern, and not a larger one. */
      repeats?: 'across' | 'both ways'
    }
)

const [BOLD, FINE] = [0.55, 0.28]

/** What stands on the floor. */
export const body = (fill: ArtPaint, ...d: string[]): Part => ({
  ...flat(fill, ...d),
  castsShadow: true,
})
/** What lies in the floor. */
export const flat = (fill: ArtPaint, ...d: string[]): Part => ({
  ...part(fill, ...d),
  weight: BOLD,
})
export const part = (fill: ArtPaint, ...d: string[]): Part => ({
  d: d.join(''),
  fill,
  stroke: 'outline',
  weight: FINE,
})
export const trim = (fill: ArtPaint, ...d: string[]): Part => ({
  ...part(fill, ...d),
  detail: true,
})
export const lines = (...d: string[]): Part => ({
  d: d.join(''),
  stroke: 'outline',
  weight: FINE,
  detail: true,
})
/** Lines that show on a dark part. */
export const glow = (...d: string[]): Part => ({ ...lines(...d), stroke: 'screen', weight: 0.35 })
/** Colour with no outline, which a blueprint leaves out. */
export const wash = (fill: ArtPaint, opacity: number, ...d: string[]): Part => ({
  d: d.join(''),
  fill,
  opacity,
  detail: true,
})
export const light = (...d: string[]) => wash('linen', 0.45, ...d)
export const shade = (...d: string[]) => wash('shade', 0.17, ...d)

export const box = (x: number, y: number, width: number, height: number, radius = 0) =>
  boxData({ x, y, width, height, radius })
export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0z`
/** These take each point's x and y in turn. */
export const line = (...xy: number[]) => `M${xy.join(' ')}`
export const polygon = (...xy: number[]) => `${line(...xy)}z`

/** A box with its corners cut off. */
export const cut = (x: number, y: number, w: number, h: number, c: number) =>
  `M${x + c} ${y}h${w - 2 * c}l${c} ${c}v${h - 2 * c}l${-c} ${c}h${2 * c - w}l${-c} ${-c}v${2 * c - h}z`

export const plus = (x: number, y: number, arm: number) =>
  `M${x - arm / 2} ${y - 1.5 * arm}h${arm}v${arm}h${arm}v${arm}h${-arm}v${arm}h${-arm}v${-arm}h${-arm}v${-arm}h${arm}z`

export const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

/** Cuts a stretch into equal bays of about that length, and draws each from its start. */
export function bays(
  from: number,
  to: number,
  about: number,
  draw: (start: number, length: number, index: number) => string,
): string {
  const count = Math.max(1, Math.round((to - from) / about))
  const length = (to - from) / count
  return times(count, (index) => draw(from + index * length, length, index))
}

/** The same, from the middle of each bay. */
export const along = (
  from: number,
  to: number,
  about: number,
  draw: (middle: number, index: number) => string,
) => bays(from, to, about, (start, length, index) => draw(start + length / 2, index))

/** Upright lines across a box, or level ones down it. */
export const ribs = (x: number, y: number, w: number, h: number, gap: number) =>
  along(x, x + w, gap, (at) => line(at, y, at, y + h))
export const slats = (x: number, y: number, w: number, h: number, gap: number) =>
  along(y, y + h, gap, (at) => line(x, at, x + w, at))

/** Slanting stripes that fill a box. */
export const stripes = (x: number, y: number, w: number, h: number) =>
  bays(x, x + w, 2.2 * h, (at, bay) =>
    polygon(at, y + h, at + bay / 2, y, at + bay, y, at + bay / 2, y + h),
  )

/** Once with 1, for the right side, and once with -1. */
export const mirrored = (draw: (side: number) => string) => draw(1) + draw(-1)

/** A polygon, from the points down its right half. */
export function symmetric(...xy: number[]): string {
  const back = xy.toReversed().map((value, at, all) => (at % 2 ? all[at - 1] : -all[at + 1]))
  return polygon(...xy, ...back)
}

/** The point so far from the centre, so many degrees clockwise from straight up. */
export function polar(radius: number, degrees: number): [number, number] {
  const { x, y } = turnedAbout({ x: 0, y: -radius }, ORIGIN, degrees)
  return [x, y]
}

export const round = (count: number, draw: (degrees: number, index: number) => string) =>
  times(count, (index) => draw((360 * index) / count, index))

export const spokes = (count: number, inner: number, outer: number, turn = 0) =>
  round(count, (at) => line(...polar(inner, at + turn), ...polar(outer, at + turn)))

/** A stretch of a ring about the centre, or about a point `y` below it. */
export function arc(inner: number, outer: number, from: number, to: number, y = 0): string {
  const at = (radius: number, degrees: number) =>
    polar(radius, degrees)
      .map((value, axis) => value + axis * y)
      .join(' ')
  const large = to - from > 180 ? 1 : 0
  return (
    `M${at(outer, from)}A${outer} ${outer} 0 ${large} 1 ${at(outer, to)}` +
    `L${at(inner, to)}A${inner} ${inner} 0 ${large} 0 ${at(inner, from)}z`
  )
}

/** From 0 to 1, and always the same for one number, so that what should be uneven is so on every run. */
export const uneven = (seed: number) => ((seed * seed * 37 + seed * 61 + 17) % 101) / 101

/** A ring of lobes, like foliage. */
export function leafy(x: number, y: number, radius: number, lobes: number, seed = 0): string {
  const at = (lobe: number) => {
    const wobble = uneven((lobe % lobes) + seed)
    const [dx, dy] = polar(radius * (0.8 + 0.08 * wobble), (360 * (lobe + 0.4 * wobble)) / lobes)
    return `${x + dx} ${y + dy}`
  }
  const bulge = (3 * radius) / lobes
  return `M${at(0)}${times(lobes, (lobe) => `A${bulge} ${bulge} 0 0 1 ${at(lobe + 1)}`)}z`
}
