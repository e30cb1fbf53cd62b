// Marks from a map, small enough for a legend or a list.
import { around, ORIGIN } from '../base/geometry'
import { SPACE } from '../drawing/card'
import { drawIcon, type Icon } from '../drawing/icons'
import { arrowHead } from '../drawing/link'
import type { Paint } from '../drawing/palette'
import { drawOpening, drawWall } from '../drawing/scenery'
import { placed, type Figure, type Shape } from '../drawing/shapes'
import { drawPortrait, paintsOf, type Token } from '../drawing/token'
import type { Corner, OpeningKind } from '../map/schema'

const SAMPLE = 12

export const icon = (name: Icon, paint: Paint = 'ink'): Figure => ({
  bounds: around(ORIGIN, 9),
  shapes: drawIcon(name, ORIGIN, 9, paint),
})

/** Of something `size` across about the origin. Its words would be too small to read. */
export function shrunk(shapes: Shape[], size = SPACE): Figure {
  const lines = shapes.filter(({ kind }) => kind !== 'text')
  return { bounds: around(ORIGIN, SAMPLE), shapes: placed(lines, ORIGIN, SAMPLE / size) }
}

const STRETCH: [Corner, Corner] = [
  [-6, 0],
  [6, 0],
]

export function wall(): Figure {
  return { bounds: around(ORIGIN, 16, 9), shapes: drawWall(STRETCH).shapes }
}

export function opening(kind: OpeningKind): Figure {
  return { ...wall(), shapes: drawOpening({ kind, ends: STRETCH }).shapes }
}

export function arrow(): Figure {
  const [from, to] = [-8, 8].map((x) => ({ x, y: 0 }))
  const shaft: Shape = { kind: 'line', points: [from, ORIGIN], stroke: 'link', weight: 1.8 }
  return { bounds: around(ORIGIN, 16, 9), shapes: [shaft, arrowHead(from, to)] }
}

export function portraitOf(token: Token): Figure | undefined {
  if (!token.portrait) return undefined
  return { bounds: around(ORIGIN, SPACE), shapes: drawPortrait(token, ORIGIN, SPACE) }
}

/** What is written on a token, to stand before its name. */
export const tagOf = (token: Token) =>
  ({ kind: 'tag', text: token.label, paint: paintsOf(token).line }) as const
