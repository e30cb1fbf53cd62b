// What a ship may meet besides planets, about the origin.
import { ORIGIN, turnedAbout, type Point } from '../../../../base/geometry'
import { pathOfLines, placed, turned, type Shape } from '../../../../drawing/shapes'
import type { Hazard } from '../../model/terms'
import {
  arc,
  asDetail,
  blob,
  circle,
  dots,
  INKED,
  polar,
  times,
  TURN,
  varied,
  type Chance,
} from './sketch'

interface Rock {
  centre: Point
  size: number
}

function drawRocks(chance: Chance, rocks: Rock[]): Shape[] {
  const rings = rocks.map(({ centre, size }) =>
    times(8, (at) => polar(size * chance(0.75, 1.1), (TURN * at) / 8 + chance(-0.2, 0.2), centre)),
  )
  const shades = rings.map((ring, at) => [rocks[at].centre, ring[7], ...ring.slice(0, 4)])
  const pits = rocks
    .filter(({ size }) => size > 2.2)
    .map(({ centre, size }) => circle(polar(size * 0.35, chance(3, 4.8), centre), size * 0.2))
  return [
    pathOfLines(rings, true, { fill: 'stone', ...INKED, weight: 0.3 }),
    pathOfLines(shades, true, { fill: 'night', opacity: 0.28, detail: true }),
    ...(pits.length > 0 ? [pathOfLines(pits, true, { ...INKED, detail: true })] : []),
  ]
}

/** A sunflower's spiral spreads them evenly, with the largest in the middle. */
function asteroids(chance: Chance): Shape[] {
  const start = chance(0, TURN)
  const rocks = times(10, (at) => ({
    centre: polar(at && 7.6 + 0.3 * at, start + at * 2.4),
    size: at === 0 ? 5 : (3.4 - 0.2 * at) * chance(0.85, 1.1),
  }))
  return drawRocks(chance, rocks)
}

/** The rest of the belt, which curves away on both sides. */
function belt(chance: Chance): Shape[] {
  const tilt = chance(-35, 35)
  const at = (share: number, aside: number) =>
    turnedAbout({ x: 42 * share, y: 11 * share ** 2 + aside * (1.05 - share ** 2) }, ORIGIN, tilt)
  const haze = [1, 0.8, 0.6, 0.4].map((share) => {
    const ring = blob(chance, ORIGIN, share, 0.2).map(({ x, y }) => at(0.9 * x, 15 * y))
    return pathOfLines([ring], true, { fill: 'sand', opacity: 0.06 })
  })
  const rocks = times(26, (count) => {
    const share = 0.36 + count / 42
    const centre = at(count % 2 ? share : -share, ((count % 3) - 1) * chance(4, 10))
    return { centre, size: (2.5 - 1.9 * share) * chance(0.7, 1.2) }
  })
  const dust = times(130, () => at(chance(-1, 1), chance(-12, 12)))
  return [...haze, dots(dust, 'stone', 0.45), ...drawRocks(chance, rocks)]
}

/** Its disc passes before it, and the far side's light is bent over the top. */
function blackHole(tilt: number): Shape[] {
  const disc = (from: number, to: number) => [
    pathOfLines([arc(12.6, 3.9, tilt, from, to)], false, { stroke: 'violet', weight: 1.1 }),
    pathOfLines([arc(10.8, 3.1, tilt, from, to)], false, { stroke: 'coral', weight: 1.1 }),
    pathOfLines([arc(8.8, 2.3, tilt, from, to)], false, { stroke: 'lamp', weight: 0.9 }),
  ]
  const ring = { kind: 'circle', ...ORIGIN } as const
  return [
    ...disc(TURN / 2, TURN),
    { ...ring, radius: 7.4, fill: 'coral' },
    { ...ring, radius: 6.5, fill: 'lamp', stroke: 'coral', weight: 0.3 },
    // A stroke as wide as the hole, which line art keeps solid.
    { ...ring, radius: 2.75, stroke: 'night', weight: 5.5 },
    ...disc(0, TURN / 2),
  ]
}

const blackHoles = (chance: Chance): Shape[] => [
  ...placed(blackHole(chance(-28, -14)), ORIGIN, 1.1),
  ...asDetail(placed(blackHole(25), { x: 9, y: 10.5 }, 0.32)),
]

/** Gas on its way in. */
function whirl(chance: Chance): Shape[] {
  const start = chance(0, TURN)
  const arm = (from: number, sweep: number) =>
    times(16, (step) => polar(9 + 1.15 * step, start + from - step * sweep))
  const arms = times(6, (at) => (TURN * at) / 6)
  const veils = arms.map((from) => [...arm(from, 0.13), ...arm(from + 0.9, 0.19).reverse()])
  return [
    ...[22, 18, 14].map((radius): Shape => ({
      kind: 'circle',
      ...ORIGIN,
      radius,
      fill: 'plum',
      opacity: 0.1,
    })),
    pathOfLines(veils, true, { fill: 'violet', opacity: 0.25 }),
    pathOfLines(
      arms.map((from) => arm(from, 0.13)),
      false,
      { stroke: 'violet', weight: 0.3 },
    ),
  ]
}

/** A hazard's `surroundings` lie under the lanes and names, and `reach` that far across and down. */
export const HAZARD_ART = {
  'asteroid-belt': {
    picture: varied(asteroids),
    surroundings: varied(belt),
    reach: { x: 44, y: 34 },
  },
  'black-holes': {
    picture: varied(blackHoles),
    surroundings: varied(whirl),
    reach: { x: 27, y: 27 },
  },
} satisfies Record<Hazard, unknown>

/** A wheel between two solar panels. */
export const STATION: Shape[] = turned(
  [
    { kind: 'path', ...ORIGIN, d: 'M-3 0H3', stroke: 'outline', weight: 0.5 },
    {
      kind: 'path',
      ...ORIGIN,
      d: 'M-5-1.3h2.3v2.6H-5zM2.7-1.3H5v2.6H2.7z',
      fill: 'ocean',
      ...INKED,
      weight: 0.35,
    },
    { kind: 'circle', ...ORIGIN, radius: 2, fill: 'frost', ...INKED, weight: 0.35 },
    { kind: 'circle', ...ORIGIN, radius: 0.8, fill: 'lamp', ...INKED },
  ],
  ORIGIN,
  45,
)

/** A warship with an engine on each side, and its bridge. */
const PICKET = {
  hull: 'M5.4 0L2.6 1.1H0.2L-0.8 1.7H0.6V2.5H-3.6L-4.2 1.7H-2.8V1H-4.6V-1H-2.8V-1.7H-4.2L-3.6-2.5H0.6V-1.7H-0.8L0.2-1.1H2.6z',
  bridge: 'M2.4 0L1.2 0.45H-1.4V-0.45H1.2z',
}

/** Warships on patrol round a planet. It is a rule's mark, so it keeps its colour in a blueprint. */
export const BLOCKADE: Shape[] = [
  { kind: 'circle', ...ORIGIN, radius: 16, stroke: 'danger', weight: 0.8, dash: [1.4, 1.9] },
  ...[0, 90, 180, 270].flatMap((bearing): Shape[] => {
    const place = {
      kind: 'path',
      ...polar(16, (TURN * bearing) / 360),
      rotation: bearing + 90,
    } as const
    return [
      { ...place, d: PICKET.hull, fill: 'card', stroke: 'card', weight: 0.9, detail: true },
      { ...place, d: PICKET.hull, fill: 'danger' },
      { ...place, d: PICKET.bridge, fill: 'card', detail: true },
    ]
  }),
]
