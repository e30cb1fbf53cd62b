// The bow and the engines, which make a hull read as a ship.
import { boundsOf, grown, type Point } from '../../base/geometry'
import { split, type Region } from '../../base/polygons'
import type { Look } from '../../map/schema'
import { inLook } from '../look'
import { pathOfLines, type Figure, type Shape, type Style } from '../shapes'
import { DIRECTIONS, octagonRound, reachOf, turn } from './octagon'

/** One of the hull's furthest faces in some direction. */
interface End {
  width: number
  /** A point that far out from the face's middle, and that far to one side. */
  at(out: number, aside: number): Point
}

function endsOf(outline: Region, side: number): End[] {
  const [u, v] = [DIRECTIONS[side], DIRECTIONS[turn(side, 2)]]
  const reach = octagonRound(outline.flat())
  const point = (out: number, aside: number) => ({
    x: u.x * (reach[side] + out) + v.x * aside,
    y: u.y * (reach[side] + out) + v.y * aside,
  })
  const across = split(
    [[point(-0.1, -reach[turn(side, -2)] - 1), point(-0.1, reach[turn(side, 2)] + 1)]],
    outline,
  )
  return across.inside.map((ends) => {
    const [from, to] = ends.map((it) => reachOf(it, turn(side, 2)))
    return { width: to - from, at: (out, aside) => point(out, (from + to) / 2 + aside) }
  })
}

/** An outline that is the same on both sides of a line. Each step is how far out, and how far aside. */
function mirrored({ at }: End, middle: number, steps: [number, number][], style: Style): Shape {
  const side = (sign: number) => steps.map(([out, aside]) => at(out, middle + sign * aside))
  return { kind: 'line', points: [...side(1), ...side(-1).reverse()], closed: true, ...style }
}

const ARMOUR = { fill: 'armour', stroke: 'bulkhead', weight: 1.2 } as const
const inlaid = (fill: Style['fill']) => ({ fill, stroke: 'outline', weight: 0.5 }) as const

function bow(end: End): Shape[] {
  const half = end.width / 2
  const long = Math.max(18, Math.min(half * 0.62, 30 + half * 0.18))
  const tip = Math.max(half * 0.3, half - long * 1.9)
  const inset = (by: number): [number, number][] => [
    [-2, half - by * 2],
    [long - by, Math.max(2, tip - by * 0.5)],
  ]
  const panes = [-0.33, 0.33].map((share) => [
    end.at(long * 0.3, share * (half * 0.5 + tip * 0.3)),
    end.at(long * 0.68, share * tip * 0.85),
  ])
  return [
    mirrored(
      end,
      0,
      [
        [-2, half],
        [0, half],
        [long, tip],
      ],
      ARMOUR,
    ),
    mirrored(end, 0, inset(Math.min(5.5, long / 5)), inlaid('hull')),
    mirrored(
      end,
      0,
      [
        [long * 0.3, half * 0.5 + tip * 0.3],
        [long * 0.68, tip * 0.85],
      ],
      inlaid('glass'),
    ),
    pathOfLines(panes, false, { stroke: 'outline', weight: 0.8, detail: true }),
  ]
}

function engines(end: End): Shape[] {
  const count = end.width > 230 ? 3 : end.width > 110 ? 2 : 1
  const pitch = end.width / count
  const half = pitch * 0.36
  const long = Math.min(half * 1.1, 18 + half * 0.25)
  return Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * pitch).flatMap(
    (middle) => {
      const part = (steps: [number, number][], style: Style) =>
        mirrored(
          end,
          middle,
          steps.map(([out, aside]) => [out * long, aside * half]),
          style,
        )
      const ribs = [-0.6, -0.2, 0.2, 0.6].map((by) => [
        end.at(0.55 * long, middle + by * 0.65 * half),
        end.at(long, middle + by * 0.9 * half),
      ])
      return [
        part(
          [
            [1, 0.78],
            [1.25, 0.66],
            [1.5, 0.3],
          ],
          { fill: 'screen', opacity: 0.35 },
        ),
        part(
          [
            [1, 0.55],
            [1.18, 0.42],
            [1.3, 0.15],
          ],
          { fill: 'screen', opacity: 0.7 },
        ),
        part(
          [
            [0.4, 0.6],
            [1, 0.9],
          ],
          { ...ARMOUR, fill: 'metal', weight: 0.9 },
        ),
        pathOfLines(ribs, false, { stroke: 'outline', weight: 0.4, detail: true }),
        part(
          [
            [-0.1, 1],
            [0.3, 1],
            [0.52, 0.8],
          ],
          ARMOUR,
        ),
      ]
    },
  )
}

/** They lie along the ship's length, heading right or up, unless that end is much the broader. */
export function drawBowAndStern(outline: Region, look: Look): Figure[] {
  const { width, height } = boundsOf(outline.flat())
  const [front, back] = (width >= height ? [0, 4] : [6, 2]).map((side) => endsOf(outline, side))
  const breadth = (ends: End[]) => ends.reduce((sum, end) => sum + end.width, 0)
  const [narrow, broad] = breadth(front) > 2 * breadth(back) ? [back, front] : [front, back]
  return [...narrow.map(bow), ...broad.map(engines)].map((shapes) => ({
    bounds: grown(boundsOf(shapes.flatMap((it) => (it.kind === 'line' ? it.points : []))), 1),
    shapes: inLook(look, shapes),
    isOptional: true,
  }))
}
