import type { Routes } from '../../../map/routes'
import type { Attack, AttackKind } from '../schema'
import { OFF_MAP, type Game } from './game'

/** Whether an attack made in `from` can hit someone in `to`. */
export function reaches(routes: Routes, kind: AttackKind, from: number, to: number): boolean {
  if (kind === 'melee') return from === to
  if (kind === 'ranged') return routes.canTarget(from, to)
  return routes.beamShots(from).some((shot) => shot.includes(to))
}

// Most enemies have no one in reach on most turns, so that case makes no list.
const NO_ONE: readonly number[] = []

export function heroesInReach(
  game: Game,
  attack: Attack | undefined,
  from: number,
): readonly number[] {
  if (!attack) return NO_ONE
  let heroes: number[] | undefined
  for (let hero = 0; hero < game.mission.heroCount; hero++) {
    const section = game.section[hero]
    if (section !== OFF_MAP && reaches(game.routes, attack.kind, from, section))
      (heroes ??= []).push(hero)
  }
  return heroes ?? NO_ONE
}
