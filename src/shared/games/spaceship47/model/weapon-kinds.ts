// What makes each kind of weapon what it is. The rules go by its aim and reach, not by its name.
import type { Routes } from '../../../map/routes'

/** Those that an enemy's attack may have too. */
export const ATTACK_KINDS = ['ranged', 'melee', 'beam'] as const
export const WEAPON_KINDS = [...ATTACK_KINDS, 'grenade'] as const

type AttackKind = (typeof ATTACK_KINDS)[number]
type WeaponKind = (typeof WEAPON_KINDS)[number]

export const WEAPON_TRAITS: Record<AttackKind, AttackTraits> & Record<WeaponKind, WeaponTraits> = {
  ranged: { aim: 'creature', reach: 'targets' },
  melee: { aim: 'creature', reach: 'own' },
  beam: { aim: 'shot', reach: 'beams' },
  grenade: { aim: 'landing', reach: 'targets' },
}

type AttackTraits =
  /** At one creature, who defends. */
  | { aim: 'creature'; reach: Reach }
  /** Along one of the section's beam shots, where everyone defends. */
  | { aim: 'shot'; reach: 'beams' }

export type WeaponTraits =
  | AttackTraits
  /** At a section, which a throw may miss. No one defends against the blast. */
  | { aim: 'landing'; reach: Reach }

export type Aim = WeaponTraits['aim']

/** The fields of a weapon that only some aims read. */
export type AimField = 'against' | 'critical' | 'blast'

interface AimTraits {
  /** What a saved game's `target` names. */
  names: 'creature' | 'section'
  fields: AimField[]
}

const AIM_TRAITS: Record<Aim, AimTraits> = {
  creature: { names: 'creature', fields: ['against', 'critical'] },
  shot: { names: 'section', fields: ['against', 'critical'] },
  landing: { names: 'section', fields: ['blast'] },
}

export const aimTraitsOf = (kind: WeaponKind): AimTraits => AIM_TRAITS[WEAPON_TRAITS[kind].aim]

export const REACHES = ['own', 'targets', 'beams'] as const
export type Reach = (typeof REACHES)[number]

/** Where an attack made in `from` can be aimed. A section may be listed twice. */
export function sectionsInReach(routes: Routes, reach: Reach, from: number): readonly number[] {
  switch (reach) {
    case 'own':
      return [from]
    case 'targets':
      return routes.targets(from)
    case 'beams':
      return routes.beamShots(from).flat()
  }
}

/** Whether `sectionsInReach` has `to`, without making a list. */
export function reaches(routes: Routes, reach: Reach, from: number, to: number): boolean {
  switch (reach) {
    case 'own':
      return from === to
    case 'targets':
      return routes.canTarget(from, to)
    case 'beams':
      return isInABeam(routes, from, to)
  }
}

const isInABeam = (routes: Routes, from: number, to: number) =>
  routes.beamShots(from).some((shot) => shot.includes(to))
