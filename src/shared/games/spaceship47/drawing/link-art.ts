// What stands on a link, seen from above. Each is drawn about the origin, for a link that runs along x.
import { pointOf, segmentsOf, type Point } from '../../../base/geometry'
import { memoizeByText } from '../../../base/memoize'
import { CORRIDOR } from '../../../drawing/link'
import type { Paint } from '../../../drawing/palette'
import { drawProp, PROPS } from '../../../drawing/props/draw-prop'
import { pathOfLines, type Shape, type Style } from '../../../drawing/shapes'
import type { PropKind } from '../../../map/schema'

/** The room that a link has for its art, and the rules that the art must agree with. */
export interface Site {
  length: number
  /** In a hall there are no side walls. */
  isInHall: boolean
  /** It takes a roll to cross, or cannot be crossed. */
  isHard: boolean
  isOneWay: boolean
}

/** From a link's line to the middle of a side wall, and to its face. */
const [WALL, FACE] = [CORRIDOR / 2, CORRIDOR / 2 - 1.5]
const SIDES = [-1, 1]

export const corners = (...points: [number, number][]): Point[] => points.map(pointOf)
const block = (x: number, y: number, length: number, width: number): Point[] => {
  const [left, top, right, foot] = [x - length / 2, y - width / 2, x + length / 2, y + width / 2]
  return corners([left, top], [right, top], [right, foot], [left, foot])
}
/** Places from one end of a stretch to the other, about `step` apart. */
function spread(length: number, step: number): number[] {
  const gaps = Math.max(1, Math.round(length / step))
  return Array.from({ length: gaps + 1 }, (_, at) => length * (at / gaps - 0.5))
}

const solid = (fill: Paint, outlines: Point[][], style?: Style) =>
  pathOfLines(outlines, true, { fill, stroke: 'outline', weight: 0.45, ...style })
const fine = (stroke: Paint, lines: Point[][], weight = 0.35) =>
  pathOfLines(lines, false, { stroke, weight, detail: true })
const shadow = (outlines: Point[][], opacity = 0.16) =>
  pathOfLines(outlines, true, { fill: 'shade', opacity, detail: true })

/** A warning band across the link, from `top` to `foot`. Its stripes move with its foot. */
function band(x: number, thickness: number, top: number, foot: number, weight = 0.45): Shape[] {
  const [length, way] = [Math.abs(top - foot), Math.sign(top - foot)]
  const stripe = Math.min(1.7, thickness * 0.4)
  const half = (thickness - stripe) / 2
  const slant = Math.min(2 * half, 2.8)
  const stripes = Array.from({ length: Math.floor((length + 1.4 - slant) / 3.6) }, (_, at) => {
    const start = foot + way * (1.2 + 3.6 * at)
    return corners([x - half * way, start], [x + half * way, start + way * slant])
  })
  return [
    solid('hazard', [block(x, (top + foot) / 2, thickness, length)], {
      stroke: 'bulkhead',
      weight,
    }),
    fine('bulkhead', stripes, stripe),
  ]
}

export const posts = (): Shape[] => [
  solid(
    'metalDark',
    SIDES.map((side) => block(0, side * WALL, 11, 4.4)),
    { stroke: 'bulkhead', weight: 0.8 },
  ),
  fine(
    'metalLight',
    SIDES.map((side) => corners([-2.5, side * WALL], [2.5, side * WALL])),
    1,
  ),
]

/** It is faint, or on dark art an open door would seem to be shut. */
export const sill = (): Shape[] =>
  [7.5, 1.6].map((length) => shadow([block(0, 0, length, CORRIDOR)], 0.11))

/** One half of a barrier, from a post to `edge`. */
export type Leaf = (post: number, edge: number) => Shape[]

export const doorLeaf: Leaf = (post, edge) => band(0, 7.5, post, edge, 0.8)

export const glassLeaf: Leaf = (post, edge) => {
  const glint = (y: number) => corners([-1.3, y + 1.1], [1.3, y - 1.1])
  const glints = [7, 9]
    .map((gone) => edge + Math.sign(post) * gone)
    .filter((y) => Math.abs(y) < FACE)
  return [
    solid('glass', [block(0, (post + edge) / 2, 6, Math.abs(post - edge))], {
      stroke: 'bulkhead',
      weight: 0.7,
    }),
    fine('outline', glints.map(glint), 0.4),
  ]
}

export const grilleLeaf: Leaf = (post, edge) => {
  const [middle, length] = [(post + edge) / 2, Math.abs(post - edge)]
  const bars = spread(length, 2.3).map((y) => corners([-3, middle + y], [3, middle + y]))
  return [
    solid('metalLight', [block(0, middle, 6, length)], { stroke: 'bulkhead', weight: 0.8 }),
    fine('bulkhead', [...bars, corners([0, post], [0, edge])], 0.75),
  ]
}

/** Two leaves, from drawn back at 0 to meeting at 1. */
export const leaves = (leaf: Leaf, shut: number): Shape[] =>
  SIDES.flatMap((side) => leaf(side * WALL, side * (1 - shut) * (FACE - 3.2)))

/** All that is left of a window that can be passed. */
export const shards = (): Shape[] => [
  solid(
    'glass',
    SIDES.map((side) =>
      corners([-3, WALL], [-3, 8], [-1.2, 10], [0.4, 6.4], [1.6, 9.8], [3, 8.6], [3, WALL]).map(
        ({ x, y }) => ({ x: x * side, y: y * side }),
      ),
    ),
  ),
]

export function ladder({ length }: Site): Shape[] {
  const rungs = spread(length - 5, 5.6).map((x) => block(x, 0, 1.5, 19))
  const rails = SIDES.map((side) => block(0, side * 9.8, length, 2.4))
  return [
    { ...shadow([...rungs, ...rails], 0.22), x: 0.9, y: 1.1 },
    solid('metalDark', rungs),
    solid('metal', rails, { stroke: 'bulkhead', weight: 0.6 }),
  ]
}

export function girder({ length }: Site): Shape[] {
  const zigzag = spread(length - 3, 6).map((x, at) => ({ x, y: at % 2 ? 9 : -9 }))
  const ends = SIDES.map((side) => block(side * (length / 2 - 1), 0, 2, 22))
  return [
    shadow([block(0, 0.8, length, 23)]),
    pathOfLines([zigzag], false, { stroke: 'outline', weight: 2 }),
    fine('hazard', [zigzag], 1.2),
    solid('hazard', [...SIDES.map((side) => block(0, side * 9.6, length, 2.8))]),
    solid('metalDark', ends),
  ]
}

export function pipes({ length }: Site): Shape[] {
  const runs = [
    ['teal', -7.6, 6.4],
    ['metal', 0, 6.4],
    ['rust', 6.6, 4.4],
    ['metalLight', 10.8, 2.2],
  ] as const
  const joints = spread(Math.max(0, length - 6), 18)
  return [
    shadow([block(0, 1, length, 24)]),
    ...runs.map(([fill, y, bore]) => solid(fill, [block(0, y, length, bore)])),
    shadow(runs.map(([, y, bore]) => block(0, y + bore * 0.34, length, bore * 0.32))),
    solid(
      'metalDark',
      joints.flatMap((x) => runs.map(([, y, bore]) => block(x, y, 1.8, bore + 1.2))),
      { detail: true },
    ),
  ]
}

/** How far each point of a torn edge juts, from one wall to the other. */
const TEAR = [0.2, 2.2, 0, 1.5, 0.4, 2.6, 0.8, 1.8, 0]
/** As shares of a gap's length, and millimetres across it. */
const STARS = corners(
  [-0.26, -9.5],
  [0.05, -7.8],
  [0.27, -10.2],
  [-0.2, 8.4],
  [0.03, 10.4],
  [0.28, 7.6],
  [-0.33, 4],
  [0.33, -4],
)

/** One that takes no roll has a plank across it. */
export function gap({ length, isHard }: Site): Shape[] {
  const half = Math.max(4, length / 2 - 4)
  const across = spread(2 * FACE, (2 * FACE) / (TEAR.length - 1))
  const hole = SIDES.flatMap((side) =>
    across.map((y, at) => ({ x: side * (half - TEAR[at]), y: side * y })),
  )
  const stars = STARS.map(({ x, y }, at) =>
    block(2 * x * half, y, at % 3 ? 0.7 : 1.1, at % 3 ? 0.7 : 1.1),
  )
  return [
    ...SIDES.flatMap((side) => band(side * (half + 2), 2.4, -FACE, FACE, 0.3)),
    solid('void', [hole], { stroke: 'bulkhead', weight: 0.8 }),
    solid('linen', stars, { weight: 0.2, detail: true }),
    ...(isHard ? [] : [solid('metalLight', [block(0, 0, 2 * half + 8, 11)])]),
  ]
}

/** A duct, with a mouth at each end. */
export function vent({ length }: Site): Shape[] {
  const inner = Math.max(4, length - 9)
  const joints = spread(inner, 16)
  const louvres = segmentsOf(joints.map((x) => ({ x, y: 0 }))).flatMap(([a, b]) =>
    spread(Math.max(0, b.x - a.x - 7), 2.3).flatMap((x) =>
      SIDES.map((side) => block((a.x + b.x) / 2 + x, side * 5.8, 1, 5)),
    ),
  )
  const mouths = SIDES.map((side) => {
    const [neck, lip] = [(side * inner) / 2, (side * length) / 2]
    return corners([neck, -9.5], [lip, -12], [lip, 12], [neck, 9.5])
  })
  return [
    solid('metalDark', mouths),
    solid('metalLight', [block(0, 0, inner, 20)], { weight: 0.7 }),
    solid('void', louvres, { weight: 0.2, detail: true }),
    solid(
      'metal',
      joints.map((x) => block(x, 0, 1.8, 22.4)),
    ),
  ]
}

/** A ledge, whose shadow falls the way that one goes. One that can be climbed has steps. */
export function drop({ length, isOneWay }: Site): Shape[] {
  const ledge = 2 - length / 2
  const depth = Math.min(length - 4, 18)
  const shades = [0.3, 0.6, 1].map((share) =>
    shadow([block(ledge + (share * depth) / 2, 0, share * depth, 2 * FACE)], 0.15),
  )
  const marks = spread(depth * 0.45, 4.2).map((x) => x + ledge + depth * 0.5)
  const chevrons = marks.flatMap((x) =>
    SIDES.map((side) =>
      corners([x - 1.2, side * 4.6], [x + 1.2, side * 7.6], [x - 1.2, side * 10.6]),
    ),
  )
  const steps = marks.map((x) => corners([x, -FACE], [x, FACE]))
  return [
    ...shades,
    fine('bulkhead', isOneWay ? chevrons : steps, 0.8),
    ...band(ledge, 3.2, -FACE, FACE),
  ]
}

export function debris({ length }: Site): Shape[] {
  const squeezed = (outlines: Point[][]) =>
    outlines.map((it) => it.map(({ x, y }) => ({ x: (x * length) / 26, y })))
  const plates = squeezed([
    corners([-11, -11], [-2, -12], [0, -6.5], [-4, -3.5], [-9.5, -5]),
    corners([1, 5], [10, 3.5], [12, 9], [7, 12], [2.5, 10.5]),
  ])
  const beams = squeezed([
    corners([-3, -9], [11, -11.6], [11.5, -9.2], [-2.5, -6.6]),
    corners([-12, 6], [-11, 3.8], [4, 9.6], [3, 11.8]),
  ])
  const bits = squeezed([
    corners([6, -6.6], [10.5, -6], [9, -2.6]),
    corners([-9.6, 9], [-6, 10], [-7, 12], [-10.4, 11.4]),
    corners([-12.6, -3.6], [-10, -3], [-12, -1.6]),
  ])
  return [solid('metal', plates), solid('rust', beams), solid('metalDark', bits, { detail: true })]
}

/** Later ones are stacked on earlier ones. The one on the link is large, to show round the difficulty. */
type Stack = [kind: PropKind, x: number, y: number, width: number, rotation: number][]

const STACKS: Record<'corridor' | 'hall', Stack> = {
  corridor: [
    ['crate', 0, 0, 18, 4],
    ['barrel', -6.4, -8, 8, 0],
    ['crate', 3.4, -7.4, 9.6, 3],
    ['crate', -4.4, 7.4, 9.6, -3],
    ['supply case', 6.2, 8, 10.5, 10],
  ],
  hall: [
    ['crate', -4.6, -17, 13.5, -6],
    ['barrel', 7, -14.4, 8.6, 0],
    ['supply case', 4.4, -23, 13.5, 16],
    ['crate', 4.6, 17.4, 14, -4],
    ['barrel', -6.4, 23.4, 8, 0],
    ['crate', 0, 0, 19, 5],
    ['supply case', -5.6, 13.6, 13, -14],
  ],
}

/** Where it takes no roll, they stand aside. */
export const crates = ({ length, isInHall, isHard }: Site): Shape[] =>
  cratesFor(
    JSON.stringify([isInHall, isHard, Math.max(0, Math.min(1, Math.round(length - 12) / 12))]),
  )

/** There are few different stacks, and each is slow to draw. */
const cratesFor = memoizeByText(64, (key) => {
  const [isInHall, isHard, squeeze] = JSON.parse(key) as [boolean, boolean, number]
  const stack = STACKS[isInHall ? 'hall' : 'corridor'].filter(([, , y]) => isHard || y !== 0)
  return stack.flatMap(([kind, x, y, width, rotation]) => {
    const [across, down] = PROPS[kind].size
    const crate = { kind, x: x * squeeze, y, width, height: (width * down) / across, rotation }
    return drawProp(crate).shapes.map((it) => ({ ...it, detail: true }))
  })
})
