// Shapes for a canvas's overlay. Their strokes and words keep their size on screen at any zoom.
import { usePreferences } from '@renderer/state/preferences'
import { along, around, grown, type Point } from '@shared/base/geometry'
import { CARD_RADIUS, SPACE, type Card } from '@shared/drawing/card'
import { arrowHead, edgePoint } from '@shared/drawing/link'
import type { Paint } from '@shared/drawing/palette'
import { centredText, type Outline, type Shape } from '@shared/drawing/shapes'
import { textWidth } from '@shared/drawing/text/text-width'
import { useCamera } from './camera'

/** That many pixels of the interface, in millimetres. */
export const pixels = (count: number): number => (count * usePreferences().scale) / useCamera().zoom

/** The same, but a larger interface grows them only as far as leaves a small map in sight. */
const modestPixels = (count: number): number =>
  count * Math.max(1 / useCamera().zoom, Math.min(pixels(1), 1))

const radiusOf = ({ isRound, width }: Outline) => (isRound ? width / 2 : CARD_RADIUS)

export function outline(bounds: Outline, paint: Paint, weight = 2.5, dashed = false): Shape {
  const dash = dashed ? [pixels(6), pixels(6)] : undefined
  const margin = pixels(weight / 2)
  return {
    kind: 'box',
    ...grown(bounds, margin),
    radius: radiusOf(bounds) + margin,
    stroke: paint,
    weight: pixels(weight),
    dash,
  }
}

export function tint(bounds: Outline, paint: Paint, opacity = 0.12): Shape {
  return { kind: 'box', ...bounds, radius: radiusOf(bounds), fill: paint, opacity }
}

export const lit = (bounds: Outline, paint: Paint): Shape[] => [
  tint(bounds, paint),
  outline(bounds, paint, 3),
]

export function ring(centre: Point, paint: Paint, weight = 3): Shape {
  return {
    kind: 'circle',
    ...centre,
    radius: SPACE / 2 + modestPixels(1.5 + weight / 2),
    stroke: paint,
    weight: modestPixels(weight),
  }
}

/** The size of a pill's words. */
export const pillSize = (): number => modestPixels(13)

export function pill(text: string, centre: Point, paint: Paint): Shape[] {
  const size = pillSize()
  const box = around(centre, textWidth(text, size, true) + size, size * 1.5)
  return [
    { kind: 'box', ...box, radius: box.height / 2, fill: paint },
    centredText(text, centre, size, { fill: 'card', bold: true }),
  ]
}

/** A pill on a card's top edge. */
export function tag(text: string, { bounds }: Card, paint: Paint): Shape[] {
  return pill(text, { x: bounds.x + bounds.width / 2, y: bounds.y - 0.4 * pillSize() }, paint)
}

export function arrow(from: Point, to: Point, paint: Paint, dashed = false): Shape[] {
  const dash = dashed ? [pixels(5), pixels(6)] : undefined
  return [
    { kind: 'line', points: [from, to], stroke: paint, weight: pixels(2), dash },
    arrowHead(from, to, paint, pixels(11)),
  ]
}

export function arrowBetween(from: Card, to: Card, paint: Paint, dashed = false): Shape[] {
  const [start, end] = [
    edgePoint(from.bounds, from.section, to.section),
    edgePoint(to.bounds, to.section, from.section),
  ]
  return arrow(start, end, paint, dashed)
}

const ARC_STEPS = 16

/** It bows to one side by a share of its length, which parts it from a link and from other arcs. */
export function arc(first: Card, last: Card, share: number): Point[] {
  const [a, b] = [first.section, last.section]
  const middle = along(a, b, 0.5)
  const bow = { x: middle.x + (a.y - b.y) * share, y: middle.y + (b.x - a.x) * share }
  const [from, to] = [edgePoint(first.bounds, a, bow), edgePoint(last.bounds, b, bow)]
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const gone = step / ARC_STEPS
    return along(along(from, bow, gone), along(bow, to, gone), gone)
  })
}

export const faded = (shapes: readonly Shape[], opacity = 0.55): Shape[] =>
  shapes.map((shape) => ({ ...shape, opacity: opacity * (shape.opacity ?? 1) }))
