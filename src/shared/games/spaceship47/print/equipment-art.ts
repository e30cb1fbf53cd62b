// The pictures on the cards of weapons and powers.
import { ORIGIN } from '../../../base/geometry'
import { SPACE } from '../../../drawing/card'
import type { Paint } from '../../../drawing/palette'
import type { Shape } from '../../../drawing/shapes'
import type { Power, Weapon } from '../model/schema'

/** Path data in a square from -50 to 50, and its fill. With none, it is a line. */
type Part = [d: string, fill?: Paint]

const disc = (r: number, x = 0, y = 0) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`

const ART: Record<Weapon['kind'] | 'power', { turn: number; parts: Part[] }> = {
  ranged: {
    turn: -24,
    parts: [
      ['M22 -7H40V-1H22z', 'smoke'],
      ['M37 -9H45V1H37z', 'frost'],
      ['M-14 2H-4L-9 21H-19z', 'smoke'],
      ['M4 3H13L15 16H6z', 'hazard'],
      ['M-44 -8H-22V3L-32 4L-40 12H-44z', 'smoke'],
      ['M-9 -16H-5V-10H-9zM3 -16H7V-10H3z', 'smoke'],
      ['M-14 -21H10L14 -23V-13L10 -15H-14z', 'glow'],
      ['M-24 -11H22L28 -6V1L24 4H-24z', 'frost'],
      ['M-18 -6H0V-1H-18z', 'hazard'],
      ['M8 -7L6 0M14 -7L12 0M20 -7L18 0'],
    ],
  },
  melee: {
    turn: -45,
    parts: [
      ['M-14 -8H26L45 3L32 8H-14z', 'glow'],
      ['M-14 -8H20L14 -1H-14z', 'frost'],
      ['M-37 -4.5H-18V4.5H-37z', 'smoke'],
      ['M-31 -4.5L-33 4.5M-24 -4.5L-26 4.5'],
      ['M-44 -4L-37 -7V7L-44 4z', 'hazard'],
      ['M-20 -12L-11 -18L-13 -8V8L-11 18L-20 12z', 'hazard'],
    ],
  },
  beam: {
    turn: -24,
    parts: [
      ['M8 -4L44 -11Q47 -2 44 7L8 0z', 'coral'],
      ['M8 -2L45 -5V1z', 'frost'],
      ['M-33 6H-22L-26 25H-37z', 'smoke'],
      ['M-20 -7H6V3H-20z', 'smoke'],
      ['M-43 -7L-37 -13H-22L-18 -9V5L-22 9H-38L-43 4z', 'frost'],
      ['M-14 -14H-10V10H-14zM-6 -12H-2V8H-6z', 'hazard'],
      ['M3 -6L12 -13V9L3 2z', 'frost'],
      [disc(5, -30, -2), 'coral'],
    ],
  },
  grenade: {
    turn: 18,
    parts: [
      [disc(8, -16, -27) + 'M-16 -32a5 5 0 0 1 0 10a5 5 0 0 1 0 -10z', 'frost'],
      ['M-9 -30H9V-14H-9z', 'smoke'],
      [disc(26, 0, 9), 'meadow'],
      ['M-25.5 4H25.5V14H-25.5z', 'hazard'],
      ['M-9 -15Q-15 -6 -15 4M9 -15Q15 -6 15 4M-15 14Q-14 26 -8 33.5M15 14Q14 26 8 33.5'],
      [disc(7, 0, 9), 'coral'],
      ['M-10 -36H12L29 -17L33 3L28 4L23 -14L9 -29H-10z', 'frost'],
    ],
  },
  power: {
    turn: 0,
    parts: [
      [
        'M0 -43L10 -24L30 -30L24 -10L43 0L24 10L30 30L10 24L0 43L-10 24L-30 30L-24 10L-43 0L-24 -10L-30 -30L-10 -24z',
        'violet',
      ],
      [disc(22), 'frost'],
      ['M6 -18L-12 4H-2L-6 18L12 -4H2z', 'hazard'],
    ],
  },
}

/** `SPACE` across about the origin, in a ring of that paint. */
export function drawEquipment(it: Weapon | Power, ring: Paint): Shape[] {
  const { turn, parts } = ART['kind' in it ? it.kind : 'power']
  const style = { scale: SPACE / 104, rotation: turn, stroke: 'signLine', weight: 0.35 } as const
  return [
    { kind: 'circle', ...ORIGIN, radius: SPACE / 2 - 0.3, fill: 'card', stroke: ring, weight: 0.6 },
    ...parts.map(([d, fill]): Shape => ({ kind: 'path', d, ...ORIGIN, fill, ...style })),
  ]
}
