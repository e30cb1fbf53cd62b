// Adding Heroes, weapons and enemy types, from the presets or from another level.
import { freeName, quoted } from '../../../base/text'
import { append, EditError } from '../../../format/edits'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { SPACESHIP_47_FORMAT } from '../model/format'
import { namesOf, type Kind } from '../model/references'
import type { EnemyType, Hero, Level, Weapon } from '../model/schema'
import { merge, partOf } from './merge'
import { family } from './names'

export const nameFor = (level: Level, kind: Kind, wanted: string, scope?: string): string =>
  freeName(wanted, new Set(namesOf(level, family(kind), scope)))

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

interface Borrowing {
  list: 'heroes' | 'weapons' | 'powers' | 'statuses' | 'enemyTypes'
  name: string
}

/** Adds things from another level, with the weapons, statuses and the like that they need. */
export function borrow(
  level: Level,
  source: Level,
  picks: readonly Borrowing[],
): { level: Level; notes: string[] } {
  const absent = picks.find(({ list, name }) => !source[list]?.some((it) => it.name === name))
  if (absent) throw new EditError(`The other level has no ${quoted(absent.name)}.`)
  const pickedFrom = (list: Borrowing['list']) => (entry: { name: string }) =>
    picks.some((pick) => pick.list === list && pick.name === entry.name)
  const { level: merged, notes } = merge(
    level,
    partOf(source, {
      heroes: source.heroes.filter(pickedFrom('heroes')),
      weapons: source.weapons.filter(pickedFrom('weapons')),
      powers: source.powers?.filter(pickedFrom('powers')),
      statuses: source.statuses?.filter(pickedFrom('statuses')),
      enemyTypes: source.enemyTypes.filter(pickedFrom('enemyTypes')),
    }),
  )
  mustStayWithinLimits(SPACESHIP_47_FORMAT, level, merged)
  const isNothingNew = merged === level && picks.length > 0
  return { level: merged, notes: isNothingNew ? ['This level has all of that already.'] : notes }
}
