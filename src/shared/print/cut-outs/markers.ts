// The faces of pieces that more than one game cuts out.
import { ORIGIN } from '../../base/geometry'
import { SPACE } from '../../drawing/card'
import type { Paint } from '../../drawing/palette'
import type { Shape } from '../../drawing/shapes'
import { drawToken, type Token } from '../../drawing/token'
import { EMBLEM, type CutOutToken } from './tokens'

export const ICON = EMBLEM * 0.85
export const CUTTING_ADVICE = 'Print at actual size, glue to card, and cut along the thin circles.'

/** A creature's token, with its side's outline around its label. */
export const creatureToken = (side: Token['side'], emblem: string, name: string): CutOutToken => ({
  outline: drawToken({ side, label: '' }, ORIGIN).shapes.filter(({ kind }) => kind !== 'text'),
  emblem,
  name,
  paint: side === 'enemy' ? 'onEnemy' : 'onHero',
})

/** Levels are played one at a time, so there are as many of a piece as the neediest level takes. */
export const enoughFor =
  <Level>(levels: readonly Level[]) =>
  (piece: CutOutToken, count: (level: Level) => number): CutOutToken[] =>
    Array(Math.max(0, ...levels.map(count))).fill(piece)

/** What several levels have alike is printed once. */
export const distinct = <Piece>(pieces: Piece[]): Piece[] => [
  ...new Map(pieces.map((it) => [JSON.stringify(it), it])).values(),
]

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
