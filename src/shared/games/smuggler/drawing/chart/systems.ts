// A system on the chart: its picture, with the signs of its types on the rim.
import { around, type Point } from '../../../../base/geometry'
import { memoize, memoizeLatest } from '../../../../base/memoize'
import { inLook } from '../../../../drawing/look'
import { placed, type Figure, type Shape } from '../../../../drawing/shapes'
import type { Look } from '../../../../map/schema'
import type { System } from '../../model/schema'
import type { Hazard, SystemType } from '../../model/terms'
import { discOf } from '../free-space'
import { drawSign, hasPort, SIGNS, typesOf } from '../signs'
import { BLOCKADE, HAZARD_ART, STATION } from './hazards'
import { PLANETS, wrecksFor } from './planets'
import { asDetail } from './sketch'

type Charted = Pick<System, 'id' | 'x' | 'y' | 'name' | 'types' | 'hazard' | 'blockade'>

const CORNERS: Point[] = [
  { x: 9, y: 9 },
  { x: -9, y: 9 },
  { x: -9, y: -9 },
  { x: 9, y: -9 },
]
const PORT = { x: 9.8, y: -9.8 }
const BADGE = 5.2
/** How far from its middle a system's signs and pickets reach. */
export const CHART_REACH = 18
/** As on a diagram, a hazard's ring is broken. Its lanes end there. */
const HAZARD_RIM: Shape = {
  kind: 'circle',
  x: 0,
  y: 0,
  radius: 13.8,
  stroke: 'wall',
  weight: 0.6,
  dash: [1.6, 2],
}

/** A wilderness is what its name suggests, if it suggests anything. */
function wilderness(seed: string): Shape[] {
  if (/frost|\bic[ey]|snow|cold|winter|glaci/i.test(seed)) return PLANETS.ice(seed)
  return PLANETS[/dune|\bsand|\bdust|desert|\bdry/i.test(seed) ? 'desert' : 'forest'](seed)
}

const WORLDS: Record<SystemType, (seed: string) => Shape[]> = {
  metropolitan: PLANETS.city,
  settled: PLANETS.farm,
  wilderness,
  crime: PLANETS.den,
}

/** Its picture stays the same as it is moved, and a named one's as it is relettered. */
const seedOf = ({ id, name }: Charted) => name?.trim() || id

function pictureOf(system: Charted): Shape[] {
  const [seed, types] = [seedOf(system), typesOf(system)]
  if (system.hazard) return [HAZARD_RIM, ...HAZARD_ART[system.hazard].picture(seed)]
  const [behind, before] = types.includes('crime') ? wrecksFor(seed) : [[], []]
  return [...behind, ...(types.length > 0 ? WORLDS[types[0]] : PLANETS.gas)(seed), ...before]
}

export function chartSystem(system: Charted, look: Look): Figure {
  const badges = (system.hazard ? [] : typesOf(system)).flatMap((type, at): Shape[] => [
    {
      kind: 'circle',
      ...CORNERS[at],
      radius: BADGE,
      fill: 'card',
      stroke: SIGNS[type].paint,
      weight: 0.6,
    },
    ...drawSign(type, CORNERS[at], 1.25 * BADGE),
  ])
  const shapes = inLook(look, [
    ...pictureOf(system),
    ...(system.blockade ? BLOCKADE : []),
    ...asDetail([...(hasPort(system) ? placed(STATION, PORT) : []), ...badges]),
  ])
  return { bounds: { ...discOf(system), isRound: true }, shapes: placed(shapes, system) }
}

const surroundingsDrawer = memoize((system: System) =>
  memoizeLatest((hazard: Hazard, look: Look): Figure => {
    const { surroundings, reach } = HAZARD_ART[hazard]
    const shapes = asDetail(inLook(look, surroundings(seedOf(system))))
    return { bounds: around(system, 2 * reach.x, 2 * reach.y), shapes: placed(shapes, system) }
  }),
)

/** What spreads out from the hazards, as part of the sky. */
export const surroundingsOf = (systems: readonly System[], look: Look): Figure[] =>
  systems.flatMap((it) => (it.hazard ? surroundingsDrawer(it)(it.hazard, look) : []))
