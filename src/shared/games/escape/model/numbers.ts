// The numbers in the rules, for the engine and for whatever explains them.
import { SIDES } from '../../../play/dice-actions'
import type { Weapon } from './schema'

export const RUN_BONUS = 2
export const FIGHT_RANGE = 3

/** At 1, 2 and 3 spaces. */
export const BLASTER_TARGETS = [4, 6, 8] as const
export const SABRE_TARGET = 5
export const DETONATOR_TARGET = 5
export const DETONATOR_WOUNDS = 2
export const MEDPAC_TARGET = 2

/** The wounds that defeat each. */
export const LIVES = { hero: 3, boss: 3, enemy: 2 } as const

export const diceFor = (wounds: number): number => (wounds > 0 ? 1 : 2)

export function targetFor(weapon: Weapon | 'detonator', distance: number): number {
  if (weapon === 'blaster') return BLASTER_TARGETS[distance - 1]
  return { sabre: SABRE_TARGET, detonator: DETONATOR_TARGET }[weapon]
}

/** What one hit does to an enemy with so many lives. */
export const woundsFrom = (weapon: Weapon | 'detonator', lives: number): number =>
  ({ blaster: 1, sabre: lives, detonator: DETONATOR_WOUNDS })[weapon]

/** The chance that one die, or two, make `needs` or more. */
export function chanceOf(dice: number, needs: number): number {
  const faces = (least: number) => Math.max(0, Math.min(SIDES, SIDES + 1 - least))
  if (dice === 1) return faces(needs) / SIDES
  let ways = 0
  for (let first = 1; first <= SIDES; first++) ways += faces(needs - first)
  return ways / SIDES ** 2
}

/** The chance that a Hero's initiative is at least that of each of so many enemies. */
export function chanceOfGoingFirst(enemies: number): number {
  let chance = 0
  for (let total = 2; total <= 2 * SIDES; total++) {
    const higher = chanceOf(2, total + 1)
    chance += (chanceOf(2, total) - higher) * (1 - higher) ** enemies
  }
  return chance
}

export const woundText = (wounds: number, lives: number): string =>
  wounds >= lives ? 'Defeated' : ['Healthy', 'Wounded', 'Wounded Twice'][wounds]
