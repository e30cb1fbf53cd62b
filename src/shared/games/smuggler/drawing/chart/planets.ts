// Planets, about the origin. Each type differs in its markings as well as its colours.
import { distance, ORIGIN, plus, turnedAbout, type Point } from '../../../../base/geometry'
import { intersectionOf } from '../../../../base/polygons'
import type { Paint } from '../../../../drawing/palette'
import { cornersOf, pathOfLines, type Shape, type Style } from '../../../../drawing/shapes'
import {
  arc,
  asDetail,
  blob,
  circle,
  dots,
  INKED,
  polar,
  scattered,
  times,
  TURN,
  varied,
  type Chance,
} from './sketch'

/** In millimetres. Markings are laid out flat, up to this far from the middle, and then wrapped round. */
const [RADIUS, FLAT] = [12, 18]

const DISC = { kind: 'circle', ...ORIGIN, radius: RADIUS } as const
/** A farming world's ground, and what lies round its edge. */
const CLIMATES = [
  ['ocean', 'meadow'],
  ['ocean', 'sand'],
  ['meadow', 'ocean'],
  ['sand', 'ocean'],
] as const

/** What lies beyond the horizon ends up on it, so nothing needs clipping. */
function wrapped(point: Point): Point {
  const far = distance(point, ORIGIN) || 1
  const scale = (RADIUS * Math.sin((Math.min(1, far / FLAT) * TURN) / 4)) / far
  return { x: point.x * scale, y: point.y * scale }
}

const onGlobe = (lines: Point[][]) => lines.map((line) => line.map(wrapped))
const patches = (rings: Point[][], style: Style) => pathOfLines(onGlobe(rings), true, style)
const tracks = (lines: Point[][], style: Style) => pathOfLines(onGlobe(lines), false, style)

/** Points that are spread over the near side, with one close to its middle. */
function spread(chance: Chance, count: number): Point[] {
  const start = chance(0, TURN)
  return times(count, (at) =>
    at === 0
      ? scattered(chance, 3)
      : polar(chance(11, 14), start + (TURN * (at + chance(-0.15, 0.15))) / (count - 1)),
  )
}

/** A wavy line across the globe, at that height. */
function latitude(chance: Chance, y: number, from = -FLAT, to = FLAT): Point[] {
  const [phase, height] = [chance(0, TURN), chance(0.2, 0.6)]
  return times(19, (step) => {
    const x = from + ((to - from) * step) / 18
    return turnedAbout({ x, y: y + height * Math.sin(x / 2 + phase) }, ORIGIN, -18)
  })
}

const bands = (chance: Chance, heights: number[], style: Style) =>
  patches(
    heights.map((y) => [
      ...latitude(chance, y),
      ...latitude(chance, y + chance(1.8, 3.4)).reverse(),
    ]),
    style,
  )

function clouds(chance: Chance): Shape {
  const wisps = [-11.5, -9, 9, 11].map((y) => {
    const from = chance(-13, 2)
    const line = latitude(chance, y, from, from + chance(7, 11))
    const side = (way: number) =>
      line.map(({ x, y }, at) => ({
        x,
        y: y + way * 0.8 * Math.sin((at * TURN) / 2 / (line.length - 1)),
      }))
    return [...side(-1), ...side(1).reverse()]
  })
  return patches(wisps, { fill: 'frost', opacity: 0.85 })
}

function cities(chance: Chance): Shape[] {
  const hubs = spread(chance, 6).map((centre, at) => ({ centre, size: at ? chance(2.4, 4) : 5.4 }))
  const roads = hubs.flatMap(({ centre, size }, at) => [
    circle(centre, size),
    circle(centre, size * 0.55),
    ...times(at ? 3 : 8, (spoke) =>
      [0.55, at ? 1.4 : 1.9].map((share) =>
        polar(size * share, at + spoke * (at ? 2.1 : 0.785), centre),
      ),
    ),
  ])
  const lights = times(70, () => wrapped(scattered(chance, 15)))
  return [
    patches(
      hubs.map(({ centre, size }) => circle(centre, size * 1.25)),
      { fill: 'lamp', opacity: 0.2 },
    ),
    tracks(roads, { stroke: 'lamp', weight: 0.32 }),
    dots(lights, 'lamp', 0.45),
    dots(
      hubs.map(({ centre }) => wrapped(centre)),
      'lamp',
      1.7,
    ),
  ]
}

/** Fields on a continent, on a green world with small seas, or where a dry one has been watered. */
function farms(chance: Chance): Shape[] {
  const [ground, shores] = CLIMATES[Math.floor(chance(0, CLIMATES.length))]
  const home = polar(chance(1, 5), chance(TURN / 4, TURN))
  const farmland = blob(chance, home, chance(7, 9.5), 0.55)
  const away = Math.atan2(-home.y, -home.x)
  const others = [-1.7, 0, 1.9].map((by) => blob(chance, polar(15, away + by), chance(4, 7.5), 0.6))
  const [tilt, width, height] = [chance(15, 75), chance(2.8, 4.4), chance(2.2, 3)]
  const fields = times(64, (at) => {
    const plot = { x: width * ((at % 8) - 4), y: height * (Math.floor(at / 8) - 4), width, height }
    const ring = cornersOf(plot).map((it) => plus(home, turnedAbout(it, ORIGIN, tilt)))
    return { crop: Math.floor(chance(0, 4)), rings: intersectionOf([ring], [farmland]) }
  })
  const sown = (['sand', 'forest', 'lamp'] as const).map((fill, crop) =>
    patches(
      fields.flatMap((it) => (it.crop === crop ? it.rings : [])),
      { fill, ...INKED, weight: 0.1 },
    ),
  )
  return [
    { ...DISC, fill: ground },
    patches(others, { fill: shores, ...INKED }),
    patches([farmland], { fill: 'meadow', ...INKED }),
    ...sown,
    clouds(chance),
  ]
}

function forests(chance: Chance): Shape[] {
  const places = spread(chance, 6)
  const lakes = places.filter((_, at) => at % 3 === 1).map((it) => blob(chance, it, 3.6, 0.5))
  const woods = places.filter((_, at) => at % 3 !== 1)
  const trees = woods
    .flatMap((centre) =>
      times(7, (at) => wrapped(polar(at && chance(3.2, 4.6), at * 1.05, centre))),
    )
    .filter((it) => distance(it, ORIGIN) < RADIUS - 1.8)
    .map(({ x, y }) => [
      { x, y: y - 1.6 },
      { x: x + 1.1, y: y + 1.1 },
      { x: x - 1.1, y: y + 1.1 },
    ])
  return [
    patches(
      woods.map((it) => blob(chance, it, 6.4, 0.4)),
      { fill: 'forest', opacity: 0.45 },
    ),
    patches(lakes, { fill: 'ocean', ...INKED }),
    pathOfLines(trees, true, { fill: 'forest', ...INKED }),
  ]
}

/** Jagged lines that wander out from some points. */
const cracks = (chance: Chance, from: Point[]): Point[][] =>
  from.flatMap((start) =>
    times(3, (arm) => {
      const [line, way] = [[start], arm * 2.1 + start.x]
      while (line.length < 5)
        line.push(polar(chance(1.2, 2.4), way + chance(-0.9, 0.9), line.at(-1)))
      return line
    }),
  )

const ice = (chance: Chance): Shape[] => [
  patches(
    spread(chance, 5).map((it) => blob(chance, it, chance(3, 5), 0.6)),
    { fill: 'ocean', opacity: 0.35 },
  ),
  tracks(cracks(chance, spread(chance, 4)), { stroke: 'ocean', weight: 0.4 }),
]

const dunes = (chance: Chance): Shape[] => [
  bands(chance, [-13, -5, 5, 11], { fill: 'coral', opacity: 0.35 }),
  tracks(
    times(11, (row) => {
      const from = chance(-14, 4)
      return latitude(chance, 2.6 * row - 13, from, from + chance(6, 11))
    }),
    { stroke: 'night', weight: 0.25 },
  ),
]

/** A pitted moon, with the lights of its dens in the craters. */
function dens(chance: Chance): Shape[] {
  const pits = spread(chance, 7).map((centre) => ({ centre, size: chance(1.8, 3.4) }))
  const lights = pits.slice(0, 5).map(({ centre }) => wrapped(centre))
  return [
    tracks(cracks(chance, spread(chance, 3)), { stroke: 'coral', weight: 0.4 }),
    patches(
      pits.map(({ centre, size }) => circle(centre, size)),
      { fill: 'night', stroke: 'violet', weight: 0.4 },
    ),
    dots(lights, 'coral', 1.5),
    dots(lights, 'lamp', 0.6),
  ]
}

const gas = (chance: Chance): Shape[] => [
  bands(chance, [-14, -2, 10], { fill: 'coral', opacity: 0.7, ...INKED }),
  bands(chance, [-8, 4], { fill: 'frost', opacity: 0.7, ...INKED }),
]

/** The side that is turned from the light. `depth` is the share of the radius that it covers. */
const shadow = (depth: number): Shape =>
  pathOfLines(
    [
      [
        ...arc(RADIUS, RADIUS, 40, -TURN / 4, TURN / 4),
        ...arc(RADIUS * (1 - depth), RADIUS, 40, TURN / 4, -TURN / 4),
      ],
    ],
    true,
    { fill: 'night', opacity: 0.13 },
  )

const planet = (ground: Paint, markings: (chance: Chance) => Shape[], air = ground) =>
  varied((chance): Shape[] => [
    { ...DISC, radius: RADIUS + 1.9, fill: air, opacity: 0.25, detail: true },
    { ...DISC, fill: ground, ...INKED },
    ...asDetail([
      ...markings(chance),
      ...[0.7, 0.45, 0.2].map(shadow),
      { ...DISC, ...INKED, weight: 0.65 },
    ]),
  ])

export const PLANETS = {
  city: planet('dusk', cities),
  farm: planet('ocean', farms),
  forest: planet('meadow', forests),
  ice: planet('frost', ice, 'ocean'),
  desert: planet('sand', dunes),
  den: planet('plum', dens),
  gas: planet('sand', gas),
}

/** The belt of wrecks round a lawless world: the half behind it, and the half before. */
export const wrecksFor = varied((chance) => {
  const half = (from: number): Shape[] => {
    const line = arc(15, 4.2, -20, from, from + TURN / 2)
    const wrecks = line
      .filter((_, at) => at % 3 === 1)
      .map((it) => times(4, (corner) => polar(chance(0.5, 1.1), corner * 1.6 + it.x, it)))
    return [
      pathOfLines([line], false, { stroke: 'violet', weight: 1 }),
      pathOfLines(wrecks, true, { fill: 'frost', ...INKED }),
    ]
  }
  return [half(TURN / 2), half(0)].map(asDetail)
})
