import type { Routes } from '../../../map/routes'
import type { Reach } from '../model/weapon-kinds'
import { OFF_MAP, type Game, type MissionTactic } from './game'

// On most turns no one is in reach, so that case makes no list.
export const NONE: readonly number[] = []

/** A 1 for each section that an attack from there can hit. */
export const reachFlags = (routes: Routes, reach: Reach, from: number): Uint8Array =>
  reach === 'targets'
    ? routes.targetFlags(from)
    : reach === 'own'
      ? routes.ownFlags(from)
      : routes.beamFlags(from)

/** Those of the first `count` creatures whom an attack from there can hit. */
export function inReach(game: Game, reach: Reach, from: number, count: number): readonly number[] {
  const flags = reachFlags(game.routes, reach, from)
  let found: number[] | undefined
  for (let creature = 0; creature < count; creature++) {
    const section = game.section[creature]
    if (section === OFF_MAP || flags[section] === 0) continue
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
