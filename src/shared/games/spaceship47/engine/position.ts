// Who and what is where in a game, and in what state.
import { NO_ROUTE, type Travel } from '../../../map/routes'
import type { Defence } from '../model/schema'
import { OFF_MAP, type Game, type MissionType } from './game'

export function hasRoom(game: Game, section: number): boolean {
  return game.crowd[section] < game.mission.board.spaces[section]
}

/** Puts a creature in a section, or OFF_MAP. */
export function put(game: Game, creature: number, section: number): void {
  const from = game.section[creature]
  if (from !== OFF_MAP) game.crowd[from]--
  if (section !== OFF_MAP) game.crowd[section]++
  game.section[creature] = section
}

export const isSpent = (game: Game, hero: number): boolean => (game.spent & (1 << hero)) !== 0

/** Heroes in order, then enemies in order. No section may be given twice. */
export function creaturesIn(game: Game, sections: readonly number[]): number[] {
  const creatures: number[] = []
  for (let creature = 0; creature < game.section.length; creature++) {
    for (let index = 0; index < sections.length; index++) {
      if (sections[index] === game.section[creature]) creatures.push(creature)
    }
  }
  return creatures
}

export function enemiesOnMap(game: Game): number {
  let count = 0
  for (let enemy = game.mission.heroCount; enemy < game.section.length; enemy++) {
    if (game.section[enemy] !== OFF_MAP) count++
  }
  return count
}

export const usesLeft = (game: Game, hero: number, weapon: number): number =>
  game.left[game.mission.heroes[hero].firstWeapon + weapon]

export const powerUsesLeft = (game: Game, hero: number, power: number): number =>
  game.left[game.mission.heroes[hero].firstPower + power]

export const countOf = (game: Game, creature: number, status: number): number =>
  game.statuses[creature * game.mission.statuses.length + status]

/** Whether any status that a creature has is of that sort. */
export function hasStatus(
  game: Game,
  creature: number,
  sort: 'aimed' | 'noMove' | 'noAction',
): boolean {
  const { statuses } = game.mission
  for (let status = 0; status < statuses.length; status++)
    if (statuses[status][sort] && countOf(game, creature, status) > 0) return true
  return false
}

export const hasTerrain = (game: Game, terrain: number, section: number): boolean =>
  game.terrain[terrain * game.crowd.length + section] === 1

export function sectionsWith(game: Game, terrain: number): number[] {
  const sections: number[] = []
  for (let section = 0; section < game.crowd.length; section++)
    if (hasTerrain(game, terrain, section)) sections.push(section)
  return sections
}

export const typeOf = (game: Game, enemy: number): MissionType =>
  game.mission.types[game.type[enemy]]

export function defenceOf(game: Game, creature: number, defence: Defence): number {
  const { creatures, heroCount, usesFormat2 } = game.mission
  return (usesFormat2 && creature >= heroCount ? typeOf(game, creature).type : creatures[creature])[
    defence
  ]
}

export const travelOf = (game: Game, enemy: number): Travel =>
  typeOf(game, enemy).type.agile ? 'agile' : 'plain'

export function distanceToHeroes(game: Game, from: number, travel: Travel): number {
  let least = NO_ROUTE
  for (let hero = 0; hero < game.mission.heroCount; hero++) {
    const section = game.section[hero]
    if (section !== OFF_MAP) least = Math.min(least, game.routes.distancesTo(section, travel)[from])
  }
  return least
}
