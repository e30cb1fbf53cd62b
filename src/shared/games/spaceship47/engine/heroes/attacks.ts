// A Hero's attacks. An `aim` is the number of a creature, of one of the section's beam shots, or of
// the section to land in, according to the weapon's `Aim`. A `slot` counts among the Hero's weapons.
import type { Pool } from '../../../../base/dice/roll'
import { listed } from '../../../../base/text'
import type { Routes } from '../../../../map/routes'
import type { Weapon } from '../../model/schema'
import { reaches, sectionsInReach } from '../../model/weapon-kinds'
import { rollDice, scatter } from '../context'
import type { Collector } from '../found-choices'
import { OFF_MAP, scopeOf, type ActionContext, type Game } from '../game'
import { creaturesIn, defenceOf, hasStatus, usesLeft } from '../position'
import { hit, wearOff } from '../health'
import { reachFlags } from '../reach'

const MOST_RED_FOR_A_THROW = 6

export function findAims(game: Game, hero: number, slot: number, found: Collector): void {
  if (usesLeft(game, hero, slot) <= 0) return
  const { section, routes } = game
  const from = section[hero]
  const { aim, reach } = game.mission.heroes[hero].arms[slot]
  if (aim === 'creature') {
    const flags = reachFlags(routes, reach, from)
    for (let other = 0; other < section.length; other++)
      if (section[other] !== OFF_MAP && flags[section[other]] === 1 && other !== hero)
        found.push(other)
  } else if (aim === 'shot') {
    const shots = routes.beamShots(from)
    for (let shot = 0; shot < shots.length; shot++)
      if (isOccupied(game, shots[shot])) found.push(shot)
  } else {
    const landings = sectionsInReach(routes, reach, from)
    for (let at = 0; at < landings.length; at++) found.push(landings[at])
  }
}

export function aims(game: Game, hero: number, slot: number): readonly number[] {
  const found: number[] = []
  findAims(game, hero, slot, found)
  return found
}

function isOccupied({ crowd }: Game, sections: readonly number[]): boolean {
  for (let index = 0; index < sections.length; index++) if (crowd[sections[index]] > 0) return true
  return false
}

export function attackRefusal(
  game: Game,
  hero: number,
  slot: number,
  aim: number,
): string | undefined {
  const { board, creatures, heroes } = game.mission
  const { name } = creatures[hero]
  const [card, arm] = [heroes[hero].weapons[slot], heroes[hero].arms[slot]]
  const from = game.section[hero]
  const unlessInReach = (section: number, target: string) => {
    if (reaches(game.routes, arm.reach, from, section)) return undefined
    return arm.reach === 'own'
      ? `${card.name} is a ${card.kind} weapon, and ${target} is not in ${board.ids[from]}.`
      : `${board.ids[section]} cannot be targeted from ${board.ids[from]}.`
  }
  if (usesLeft(game, hero, slot) <= 0) return `${name} has no use of ${card.name} left.`
  switch (arm.aim) {
    case 'creature':
      if (aim === hero) return `${name} must aim at someone else.`
      if (game.section[aim] === OFF_MAP) return `${creatures[aim].name} is not on the map.`
      return unlessInReach(game.section[aim], creatures[aim].name)
    case 'shot': {
      const shot = game.routes.beamShots(from)[aim]
      const ids = shot.map((section) => board.ids[section])
      return isOccupied(game, shot) ? undefined : `There is no one in ${listed(ids, 'or')}.`
    }
    case 'landing':
      return unlessInReach(aim, 'its target')
  }
}

export function blastOf(routes: Routes, blast: Weapon['blast'], lands: number): readonly number[] {
  return blast === 'joined-only' ? routes.joined(lands) : routes.withJoined(lands)
}

/** Who an attack affects if it goes where it is aimed. */
export function affected(game: Game, hero: number, slot: number, aim: number): number[] {
  const { arms, weapons } = game.mission.heroes[hero]
  switch (arms[slot].aim) {
    case 'creature':
      return [aim]
    case 'shot':
      return creaturesIn(game, game.routes.beamShots(game.section[hero])[aim])
    case 'landing':
      return creaturesIn(game, blastOf(game.routes, weapons[slot].blast, aim))
  }
}

export function attackPool(game: Game, hero: number, slot: number, target: number): Pool {
  const { heroes, houseRules } = game.mission
  const { black, against } = heroes[hero].arms[slot]
  const white = houseRules.criticalDie ? 1 : 0
  const aimed = white && hasStatus(game, hero, 'aimed') ? 1 : 0
  return { black: black - aimed, white: white + aimed, red: defenceOf(game, target, against) }
}

/** The red dice against a throw. One dropped at the thrower's feet has none, and needs no roll. */
export const throwDifficulty = (routes: Routes, from: number, aim: number): number =>
  Math.min(routes.distances(from, 'joined')[aim], MOST_RED_FOR_A_THROW)

export function throwPool(game: Game, hero: number, slot: number, aim: number): Pool | undefined {
  const red = throwDifficulty(game.routes, game.section[hero], aim)
  return red === 0
    ? undefined
    : { black: game.mission.heroes[hero].arms[slot].black, white: 0, red }
}

export function attack(context: ActionContext, hero: number, slot: number, aim: number): void {
  const { game } = context
  const { arms, firstWeapon } = game.mission.heroes[hero]
  game.left[firstWeapon + slot]--
  const arm = arms[slot]
  switch (arm.aim) {
    case 'creature':
    case 'shot':
      rollAgainstEach(context, hero, slot, aim)
      break
    case 'landing':
      throwAt(context, hero, slot, aim)
      break
    default:
      return arm.aim satisfies never
  }
  wearOff(context, hero, 'attack')
  arm.onUse?.(context, scopeOf(game, hero))
}

function rollAgainstEach(context: ActionContext, hero: number, slot: number, aim: number): void {
  const { game } = context
  const { arms, weapons } = game.mission.heroes[hero]
  const weapon = weapons[slot]
  for (const target of affected(game, hero, slot, aim)) {
    if (game.section[target] === OFF_MAP) continue
    const roll = rollDice(context, weapon.attribute, attackPool(game, hero, slot, target))
    context.report?.({ kind: 'attack', hero, weapon, target, roll })
    if (roll.result === 'failure') continue
    const { critical, damage } = arms[slot]
    hit(context, hero, target, roll.result === 'critical' ? critical : damage, arms[slot])
  }
}

function throwAt(context: ActionContext, hero: number, slot: number, aim: number): void {
  const { arms, weapons } = context.game.mission.heroes[hero]
  const weapon = weapons[slot]
  const pool = throwPool(context.game, hero, slot, aim)
  const roll = pool && rollDice(context, weapon.attribute, pool)
  const lands = roll?.result === 'failure' ? scatter(context, aim) : aim
  context.report?.({ kind: 'throw', hero, weapon, aim, lands, roll })
  for (const target of affected(context.game, hero, slot, lands)) {
    if (context.game.section[target] !== OFF_MAP)
      hit(context, hero, target, weapon.damage, arms[slot])
  }
}
