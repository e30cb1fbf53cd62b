// Adding Heroes, weapons and enemy types, from the presets or from another level.
import { freeName } from '../../../base/text'
import { append } from '../../../format/edits'
import { namesOf, type Kind } from '../model/references'
import type { EnemyType, Hero, Level, Weapon } from '../model/schema'

export const nameFor = (level: Level, kind: Kind, wanted: string, scope?: string): string =>
  freeName(wanted, new Set(namesOf(level, kind, scope)))

export function addWeapon(level: Level, weapon: Weapon): Level {
  return append(level, ['weapons'], { ...weapon, name: nameFor(level, 'weapon', weapon.name) })
}

/** Weapons that the level lacks come along from `armoury`. */
export function addHero(level: Level, hero: Hero, armoury: readonly Weapon[]): Level {
  const own = namesOf(level, 'weapon')
  const brought = armoury.filter(({ name }) => hero.weapons?.includes(name) && !own.includes(name))
  const armed = brought.reduce(addWeapon, level)
  const weapons = (hero.weapons ?? []).filter((name) => namesOf(armed, 'weapon').includes(name))
  return append(armed, ['heroes'], {
    ...hero,
    name: nameFor(level, 'creature', hero.name),
    weapons,
  })
}

export function addEnemyType(level: Level, type: EnemyType): Level {
  return append(level, ['enemyTypes'], { ...type, name: nameFor(level, 'enemyType', type.name) })
}
