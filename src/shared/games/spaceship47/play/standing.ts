// What a game's statuses and delayed events come to now, in words.
import { listed } from '../../../base/text'
import { hindrancesOf } from '../engine/choices'
import type { Game } from '../engine/game'
import { countOf } from '../engine/position'

export const withCount = (name: string, count: number): string =>
  count > 1 ? `${name} ×${count}` : name

/** Such as "Burning ×2". */
export const statusesOn = (game: Game, creature: number): string[] =>
  game.mission.statuses.flatMap(({ name }, status) => {
    const count = countOf(game, creature, status)
    return count > 0 ? withCount(name, count) : []
  })

/** Why a Hero cannot move, or else act, in this phase, if a status is why. */
export function hindranceText(game: Game, hero: number): string | undefined {
  const statuses = listed(hindrancesOf(game, hero))
  const verb = game.phase === 'movement' ? 'move' : 'act'
  if (!statuses) return undefined
  return `${game.mission.creatures[hero].name} cannot ${verb}, because of ${statuses}.`
}

/** When a delayed event that has been set off will fire. */
export function countdownText(
  { due, fired, round, roundsSurvived }: Game,
  event: number,
): string | undefined {
  if (due[event] === 0 || fired[event]) return undefined
  const later = due[event] - roundsSurvived - 1
  return `at the end of ${later > 0 ? `round ${round + later}` : 'this round'}`
}
