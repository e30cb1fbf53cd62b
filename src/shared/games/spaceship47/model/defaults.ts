// What the optional fields of a level mean when they are absent.
import type { DiceRules } from '../../../base/dice/roll'
import type { Ability, Defence, EnemyType, Hero, HouseRules, Level, Weapon } from './schema'

export function houseRulesOf({ houseRules = {} }: Level): Required<HouseRules> {
  const { ties = 'reroll', dieSides = 12, criticalDie = true, scoutRolls = false } = houseRules
  return { ties, dieSides, criticalDie, scoutRolls }
}

export function diceRulesOf(level: Level): DiceRules {
  const { ties, dieSides } = houseRulesOf(level)
  return { ties, sides: dieSides }
}

const is = (text: string | undefined, word: string) => text?.trim().toLowerCase() === word

export function abilitiesOf(hero: Hero): Ability[] {
  if (hero.abilities) return hero.abilities
  const abilities: Ability[] = []
  if (is(hero.species, 'chimpanzee')) abilities.push('sure-footed')
  if (is(hero.profession, 'scout')) abilities.push('scouting')
  return abilities
}

export const defenceAgainst = (weapon: Weapon): Defence => weapon.against ?? 'reflex'

export const criticalDamage = (weapon: Weapon): number => weapon.critical ?? weapon.damage + 1

/** As it is compared. */
export const damageTypeOf = ({ damageType = '' }: { damageType?: string }): string =>
  damageType.trim().toLowerCase()

export function enemyHealth(type: EnemyType, partySize: number): number {
  return type.health + (type.healthPerHero ?? 0) * partySize
}
