// How each thing on a star map looks. Each differs in shape, so none relies on colour.
import { around, plus, type Point } from '../../../base/geometry'
import { drawIcon, penAt } from '../../../drawing/icons'
import type { Paint } from '../../../drawing/palette'
import type { Figure, Shape } from '../../../drawing/shapes'
import type { System } from '../model/schema'
import { SYSTEM_TYPES, type Hazard, type SystemType } from '../model/terms'
import { HAZARD_NAMES } from '../model/words'

/** The least text on a star map, so that it prints at 7 pt. */
export const SIGN_TEXT = 6.5
/** How far across a system is. */
export const DISC = 28

type Tag = 'blockade' | 'start' | 'collect' | 'deliver' | 'goal'
export type Sign = SystemType | Hazard | Tag | 'planet' | 'repairs'

export const SIGNS: Record<Sign, { name: string; paint: Paint }> = {
  metropolitan: { name: 'Metropolitan', paint: 'hero' },
  settled: { name: 'Settled', paint: 'caution' },
  wilderness: { name: 'Wilderness', paint: 'good' },
  crime: { name: 'Crime', paint: 'beam' },
  planet: { name: 'Planet', paint: 'edge' },
  'asteroid-belt': { name: HAZARD_NAMES['asteroid-belt'], paint: 'wall' },
  'black-holes': { name: HAZARD_NAMES['black-holes'], paint: 'wall' },
  repairs: { name: 'Port repairs a day', paint: 'muted' },
  blockade: { name: 'Blockade', paint: 'danger' },
  start: { name: 'Start', paint: 'hero' },
  collect: { name: 'Collect', paint: 'good' },
  deliver: { name: 'Deliver', paint: 'good' },
  goal: { name: 'Finish', paint: 'good' },
}

type Kind = Pick<System, 'types' | 'hazard'>
type Corner = [number, number]

export const hasPort = ({ hazard, types }: Kind): boolean =>
  !hazard && !types?.includes('wilderness')

/** Each once, in the usual order. */
export const typesOf = ({ types = [] }: Kind): SystemType[] =>
  SYSTEM_TYPES.filter((type) => types.includes(type))

/** Its hazard, or else each of its types. */
function signsOf(system: Kind): Sign[] {
  const [{ hazard }, known] = [system, typesOf(system)]
  return hazard ? [hazard] : known.length > 0 ? known : ['planet']
}

/** "Settled, Crime". */
export const kindText = (system: Kind): string =>
  signsOf(system)
    .map((sign) => SIGNS[sign].name)
    .join(', ')

/** A bare picture, `size` across. */
export function drawSign(sign: Sign, centre: Point, size: number): Shape[] {
  const { paint } = SIGNS[sign]
  const { line, solid, ring } = penAt(centre, size, paint)
  const tower = (left: number, top: number) =>
    solid([left, 0.8], [left, top], [left + 0.3, top], [left + 0.3, 0.8])
  const rock = (x: number, y: number, r: number) =>
    solid(
      [x - r, y - r / 3],
      [x, y - r],
      [x + r, y - r / 2],
      [x + r / 2, y + r],
      [x - r / 2, y + r],
    )
  const arm = (start: number) =>
    Array.from({ length: 9 }, (_, step): Corner => {
      const [turn, reach] = [start + step * 0.35, 0.3 + step * 0.085]
      return [reach * Math.cos(turn), reach * Math.sin(turn)]
    })
  switch (sign) {
    case 'metropolitan':
      return [tower(-0.8, -0.2), tower(-0.15, -0.85), tower(0.5, 0.1)]
    case 'settled':
      return [
        line([-0.9, 0.05], [0, -0.8], [0.9, 0.05]),
        line([-0.6, -0.2], [-0.6, 0.75], [0.6, 0.75], [0.6, -0.2]),
        line([0, 0.75], [0, 0.25]),
      ]
    case 'wilderness':
      return [solid([0, -0.9], [0.65, 0.4], [-0.65, 0.4]), line([0, 0.4], [0, 0.9])]
    case 'crime':
      return [
        solid([-0.42, 0], [-0.32, -0.7], [0.32, -0.7], [0.42, 0]),
        line([-0.9, 0], [0.9, 0]),
        ring(-0.3, 0.55, 0.14),
        ring(0.3, 0.55, 0.14),
      ]
    case 'planet':
      return [ring(0, 0, 0.55), line([-0.95, 0.35], [0.95, -0.35])]
    case 'asteroid-belt':
      return [
        rock(-0.45, -0.4, 0.28),
        rock(0.5, -0.3, 0.16),
        rock(0.2, 0.5, 0.24),
        rock(-0.6, 0.45, 0.08),
      ]
    case 'black-holes':
      return [
        { ...ring(0, 0, 0.28), fill: paint },
        ...[0, 1, 2].map((third) => line(...arm((third * 2 * Math.PI) / 3))),
      ]
    case 'repairs':
      return [
        { ...line([-0.75, 0.75], [0.1, -0.1]), weight: size / 4.5 },
        {
          ...line([0.35, -0.85], [0, -0.5], [0.1, -0.1], [0.5, 0], [0.85, -0.35]),
          weight: size / 6,
        },
      ]
    case 'blockade':
      return [ring(0, 0, 0.85), { ...line([-0.45, 0], [0.45, 0]), weight: size / 5 }]
    case 'collect':
    case 'deliver': {
      // An arrow up from the ground, or down to it.
      const [tip, neck, tail] = sign === 'collect' ? [-0.95, -0.25, 0.4] : [0.45, -0.25, -0.85]
      return [
        solid([0, tip], [0.6, neck], [-0.6, neck]),
        { ...line([0, neck], [0, tail]), weight: size / 5 },
        line([-0.85, 0.9], [0.85, 0.9]),
      ]
    }
    default:
      return drawIcon(sign, centre, size, paint)
  }
}

/** A planet's disc with the signs of its types, or a hazard's broken ring. A blockade rings either. */
export function drawSystem(system: Kind & Pick<System, 'blockade'>, { x, y }: Point): Figure {
  const signs = signsOf(system)
  const rim = (radius: number, stroke: Paint, weight: number) =>
    ({ kind: 'circle', x, y, radius, stroke, weight }) as const
  const dash = system.hazard && [2, 2.6]
  const shapes: Shape[] = [
    { ...rim(13.3, SIGNS[signs[0]].paint, 1.4), fill: 'card', ...(dash && { dash }) },
    ...signs.flatMap((sign, at) => {
      const turn = (2 * Math.PI * at) / signs.length
      const [reach, across] = signs.length > 1 ? [6.2, signs.length > 2 ? 7.5 : 10.5] : [0, 16]
      const off = { x: -reach * Math.cos(turn), y: -reach * Math.sin(turn) }
      return drawSign(sign, plus({ x, y }, off), across)
    }),
  ]
  if (system.blockade) shapes.push({ ...rim(16.5, 'danger', 1.8), dash: [5, 3.6] })
  return {
    bounds: { ...around({ x, y }, system.blockade ? 35 : DISC), isRound: true },
    shapes,
  }
}

/** The captain's ship. */
export function drawShip(centre: Point, size = 20): Figure {
  const { solid } = penAt(centre, size * 0.62, 'onHero')
  const hull = solid([0, -1], [0.25, -0.1], [0.85, 0.7], [0, 0.4], [-0.85, 0.7], [-0.25, -0.1])
  const radius = size / 2 - 0.5
  return {
    bounds: { ...around(centre, size), isRound: true },
    shapes: [
      { kind: 'circle', ...centre, radius, fill: 'heroFace', stroke: 'hero', weight: 1 },
      { ...hull, detail: false },
    ],
  }
}
