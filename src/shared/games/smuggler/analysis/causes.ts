// Why a game was lost, in a sentence.
import { quoted } from '../../../base/text'
import { CAUSE_TEXTS } from '../engine/context'
import type { Game, Roll } from '../engine/game'
import { progressOf } from '../engine/ship'
import { TABLES } from '../model/tables'
import type { GoalPart } from '../model/words'

/** Places in the goal. Where to finish counts only when nothing else was left to do. */
function unmetIn(game: Game): number[] {
  const parts = progressOf(game)
  const unmet = parts.flatMap(({ met }, at) => (met ? [] : at))
  return unmet.length > 1 ? unmet.filter((at) => parts[at].key !== 'endAt') : unmet
}

function shortfall({ key, text }: GoalPart): string {
  if (key === 'repaired') return 'the ship was fully repaired'
  return `the captain could ${text}`
}

function outOfDays(game: Game): string {
  if (game.ship === 'adrift') return 'The days ran out with the ship Dead in Space.'
  const parts = unmetIn(game).map((at) => game.scenario.goal[at])
  if (parts.length === 0)
    return 'The goal was met, but the days ran out before a day could end on a planet.'
  // Naming each mixture would bury the commonest causes among many rare ones.
  if (parts.length > 1) return 'The days ran out with several parts of the goal still to do.'
  return `The days ran out before ${shortfall(parts[0])}.`
}

function sceneOf({ fight, battle }: Game, danger?: Roll): string {
  if (fight) return ' in a blaster fight'
  if (battle) return ' in a ship battle'
  if (danger?.for === 'asteroids') return ' among asteroids'
  if (danger?.for !== 'table') return ''
  if (danger.table === 'duel') return ' in a duel'
  if (danger.table.endsWith('Run')) return ' on a black-hole run'
  return ` after a roll on the table ${quoted(TABLES[danger.table].title)}`
}

/** `danger` is the latest roll on a table or among asteroids. */
export function causeOf(game: Game, danger?: Roll): string {
  const cause = game.cause!
  if (cause === 'time') return outOfDays(game)
  if (cause === 'resigned') return `${CAUSE_TEXTS.resigned}.`
  return `${cause === 'power' ? 'All power failed' : CAUSE_TEXTS[cause]}${sceneOf(game, danger)}.`
}
