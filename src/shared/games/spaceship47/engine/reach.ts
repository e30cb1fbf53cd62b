import { reaches, type Reach } from '../model/weapon-kinds'
import { OFF_MAP, type Game, type MissionTactic } from './game'

// On most turns no one is in reach, so that case makes no list.
export const NONE: readonly number[] = []

/** Those of the first `count` creatures whom an attack from there can hit, apart from `except`. */
export function inReach(
  game: Game,
  reach: Reach,
  from: number,
  count: number,
  except = -1,
): readonly number[] {
  const flags = reach === 'targets' ? game.routes.targetFlags(from) : undefined
  let found: number[] | undefined
  for (let creature = 0; creature < count; creature++) {
    const section = game.section[creature]
    if (section === OFF_MAP || creature === except) continue
    if (!(flags ? flags[section] === 1 : reaches(game.routes, reach, from, section))) continue
    if (found) found.push(creature)
    else found = [creature]
  }
  return found ?? NONE
}

export function heroesInReach(
  game: Game,
  { reach }: MissionTactic,
  from: number,
): readonly number[] {
  return reach ? inReach(game, reach, from, game.mission.heroCount) : NONE
}
