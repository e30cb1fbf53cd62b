// A Hero's attacks. The `aim` is a creature for a ranged or melee weapon, a section for a grenade,
// and for a beam the number of one of the section's beam shots.
import type { Pool } from '../../../dice/roll'
import type { Routes } from '../../../map/routes'
import { listed } from '../../../text'
import { criticalDamage, defenceAgainst } from '../defaults'
import type { Weapon } from '../schema'
import { creaturesIn, OFF_MAP, usesLeft, type Game } from './game'
import { inReach, NONE } from './reach'
import { hurt, rollDice, scatter, type Step } from './step'

const MOST_RED_FOR_A_THROW = 6

export function aims(game: Game, hero: number, weapon: number): readonly number[] {
  if (usesLeft(game, hero, weapon) <= 0) return NONE
  const from = game.section[hero]
  const { kind } = game.mission.heroes[hero].weapons[weapon]
  if (kind === 'grenade') return game.routes.targets(from)
  if (kind !== 'beam') return inReach(game, kind, from, game.section.length, hero)
  const shots = game.routes.beamShots(from)
  let found = NONE
  for (let aim = 0; aim < shots.length; aim++) {
    if (isOccupied(game, shots[aim])) found = found === NONE ? [aim] : [...found, aim]
  }
  return found
}

function isOccupied({ crowd }: Game, sections: readonly number[]): boolean {
  for (let index = 0; index < sections.length; index++) if (crowd[sections[index]] > 0) return true
  return false
}

export function attackRefusal(
  game: Game,
  hero: number,
  weapon: number,
  aim: number,
): string | undefined {
  const { board, creatures, heroes } = game.mission
  const { name } = creatures[hero]
  const card = heroes[hero].weapons[weapon]
  const from = game.section[hero]
  if (usesLeft(game, hero, weapon) <= 0) return `${name} has no use of ${card.name} left.`
  if (card.kind === 'beam') {
    const shot = game.routes.beamShots(from)[aim]
    const ids = shot.map((section) => board.ids[section])
    return isOccupied(game, shot) ? undefined : `There is no one in ${listed(ids, 'or')}.`
  }
  const section = card.kind === 'grenade' ? aim : game.section[aim]
  if (card.kind !== 'grenade') {
    if (aim === hero) return `${name} must aim at someone else.`
    if (section === OFF_MAP) return `${creatures[aim].name} is not on the map.`
  }
  if (card.kind === 'melee' && section !== from) {
    return `${card.name} is a melee weapon, and ${creatures[aim].name} is not in ${board.ids[from]}.`
  }
  if (game.routes.canTarget(from, section)) return undefined
  return `${board.ids[section]} cannot be targeted from ${board.ids[from]}.`
}

export function blastOf(routes: Routes, blast: Weapon['blast'], lands: number): readonly number[] {
  return blast === 'joined-only' ? routes.joined(lands) : routes.withJoined(lands)
}

/** Who an attack affects if it goes where it is aimed. */
export function affected(game: Game, hero: number, weapon: Weapon, aim: number): number[] {
  if (weapon.kind === 'grenade') return creaturesIn(game, blastOf(game.routes, weapon.blast, aim))
  if (weapon.kind !== 'beam') return [aim]
  return creaturesIn(game, game.routes.beamShots(game.section[hero])[aim])
}

export function attackPool({ mission }: Game, hero: number, weapon: Weapon, target: number): Pool {
  return {
    black: mission.heroes[hero].card[weapon.attribute],
    white: mission.houseRules.criticalDie ? 1 : 0,
    red: mission.creatures[target][defenceAgainst(weapon)],
  }
}

/** A grenade dropped at the thrower's feet needs no roll. */
export function throwPool(game: Game, hero: number, weapon: Weapon, aim: number): Pool | undefined {
  const links = game.routes.distances(game.section[hero], 'joined')[aim]
  if (links === 0) return undefined
  const black = game.mission.heroes[hero].card[weapon.attribute]
  return { black, white: 0, red: Math.min(links, MOST_RED_FOR_A_THROW) }
}

export function attack(step: Step, hero: number, slot: number, aim: number): void {
  const { game } = step
  const { weapons, firstWeapon } = game.mission.heroes[hero]
  const weapon = weapons[slot]
  game.used[firstWeapon + slot]++
  if (weapon.kind === 'grenade') return throwGrenade(step, hero, weapon, aim)
  for (const target of affected(game, hero, weapon, aim)) {
    const roll = rollDice(step, weapon.attribute, attackPool(game, hero, weapon, target))
    step.report?.({ kind: 'attack', hero, weapon, target, roll })
    if (roll.result === 'failure') continue
    hurt(step, target, roll.result === 'critical' ? criticalDamage(weapon) : weapon.damage, hero)
  }
}

function throwGrenade(step: Step, hero: number, weapon: Weapon, aim: number): void {
  const pool = throwPool(step.game, hero, weapon, aim)
  const roll = pool && rollDice(step, weapon.attribute, pool)
  const lands = roll?.result === 'failure' ? scatter(step, aim) : aim
  step.report?.({ kind: 'throw', hero, weapon, aim, lands, roll })
  for (const target of affected(step.game, hero, weapon, lands)) {
    hurt(step, target, weapon.damage, hero)
  }
}
