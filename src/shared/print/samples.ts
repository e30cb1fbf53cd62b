// Marks from a map, small enough for a legend or a list.
import { around, ORIGIN } from '../base/geometry'
import { SPACE } from '../drawing/card'
import { drawIcon, type Icon } from '../drawing/icons'
import { arrowHead } from '../drawing/link'
import type { Paint } from '../drawing/palette'
import { drawWall } from '../drawing/scenery'
import { placed, type Figure, type Shape } from '../drawing/shapes'
import { drawPortrait, paintsOf, type Token } from '../drawing/token'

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

export function wall(): Figure {
  const { shapes } = drawWall([
    [-6, 0],
    [6, 0],
  ])
  return { bounds: around(ORIGIN, 16, 9), shapes }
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
