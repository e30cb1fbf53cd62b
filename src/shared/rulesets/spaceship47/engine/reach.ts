import type { Routes } from '../../../map/routes'
import type { Attack, AttackKind } from '../schema'
import { OFF_MAP, type Game } from './game'

/** Whether an attack made in `from` can hit someone in `to`. */
export function reaches(routes: Routes, kind: AttackKind, from: number, to: number): boolean {
  if (kind === 'melee') return from === to
  return kind === 'ranged' ? routes.canTarget(from, to) : isInABeam(routes, from, to)
}

const isInABeam = (routes: Routes, from: number, to: number) =>
  routes.beamShots(from).some((shot) => shot.includes(to))

// On most turns no one is in reach, so that case makes no list.
export const NONE: readonly number[] = []

/** Those of the first `count` creatures whom an attack from there can hit, apart from `except`. */
export function inReach(
  game: Game,
  kind: AttackKind,
  from: number,
  count: number,
  except = -1,
): readonly number[] {
  const flags = kind === 'ranged' ? game.routes.targetFlags(from) : undefined
  let found: number[] | undefined
  for (let creature = 0; creature < count; creature++) {
    const section = game.section[creature]
    if (section === OFF_MAP || creature === except) continue
    if (!(flags ? flags[section] === 1 : reaches(game.routes, kind, from, section))) continue
    if (found) found.push(creature)
    else found = [creature]
  }
  return found ?? NONE
}

export function heroesInReach(
  game: Game,
  attack: Attack | undefined,
  from: number,
): readonly number[] {
  return attack ? inReach(game, attack.kind, from, game.mission.heroCount) : NONE
}
