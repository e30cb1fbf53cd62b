// The faces of pieces that more than one game cuts out.
import { ORIGIN } from '../../base/geometry'
import { SPACE } from '../../drawing/card'
import type { Paint } from '../../drawing/palette'
import { placed, type Figure, type Shape } from '../../drawing/shapes'
import { drawBadge, drawFace, drawNumber, paintsOf, type Token } from '../../drawing/token'
import { EMBLEM, type CutOutToken } from './tokens'

export const ICON = EMBLEM * 0.85
/** How far a portrait makes way for the name below it. */
const LIFT = 2
export const CUTTING_ADVICE = 'Print at actual size, glue to card, and cut along the thin circles.'

export function creatureToken(token: Token, name: string): CutOutToken {
  const { portrait, label, badge } = token
  const { mark, line } = paintsOf(token)
  const outline = drawFace(token, ORIGIN, LIFT)
  if (!portrait)
    return { outline, emblem: label, name, badge, paint: mark, ink: token.colour && mark, token }
  const small = ({ shapes }: Figure, x: number) => placed(shapes, { x, y: -0.2 }, 0.55)
  if (label) outline.push(...small(drawNumber(token, ORIGIN), -8))
  if (badge) outline.push(...small(drawBadge(badge, ORIGIN, line), 7.6))
  return { outline, name, paint: line, token }
}

/** Levels are played one at a time, so there are as many of a piece as the neediest level takes. */
export const enoughFor =
  <Level>(levels: readonly Level[]) =>
  (piece: CutOutToken, count: (level: Level) => number): CutOutToken[] =>
    Array(Math.max(0, ...levels.map(count))).fill(piece)

/** What several levels have alike is printed once. */
export function distinct<Piece>(pieces: Piece[]): Piece[] {
  // A picture or a portrait may be on hundreds of pieces, so it is not spelt out for each.
  const pictures = new Map<unknown, number>()
  const briefly = (key: string, value: unknown) => {
    if (key !== 'image' && key !== 'd') return value
    if (!pictures.has(value)) pictures.set(value, pictures.size)
    return pictures.get(value)
  }
  return [...new Map(pieces.map((it) => [JSON.stringify(it, briefly), it])).values()]
}

/** A ring of dots, so that no marker is taken for a creature, even in black and white. */
export function marker(emblem: CutOutToken['emblem'], name: string, paint: Paint): CutOutToken {
  const radius = SPACE / 2 - 1.6
  const dash = [0.01, (2 * Math.PI * radius) / 40 - 0.01]
  const ring: Shape = { kind: 'circle', ...ORIGIN, radius, stroke: paint, weight: 0.6, dash }
  return { outline: [ring], emblem, name, paint }
}

function stroke(paint: Paint, ...corners: [number, number][]): Shape {
  const points = corners.map(([x, y]) => ({ x: (x * ICON) / 2, y: (y * ICON) / 2 }))
  return { kind: 'line', points, stroke: paint, weight: ICON / 9 }
}

export const tick = () => [stroke('good', [-0.9, 0.1], [-0.3, 0.7], [0.9, -0.7])]

export const openDoor = () => [
  stroke(
    'ink',
    [-0.95, 0.95],
    [-0.6, 0.95],
    [-0.6, -0.95],
    [0.6, -0.95],
    [0.6, 0.95],
    [0.95, 0.95],
  ),
  stroke('ink', [-0.6, -0.95], [0.1, -0.6], [0.1, 1.15], [-0.6, 0.95]),
]
