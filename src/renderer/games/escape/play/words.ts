import { unique } from '@shared/base/lists'
import { capitalised, listed } from '@shared/base/text'
import { diceText } from '@shared/games/escape/engine/choices'
import type { GameEvent } from '@shared/games/escape/engine/events'
import type { Game } from '@shared/games/escape/engine/game'
import { RUN_BONUS } from '@shared/games/escape/model/numbers'
import { logLines } from '@shared/games/escape/play/log'
import type { Option } from './game'

/** What a player should know before taking an option. */
export function detailOf({ action, roll, finds, fights = [] }: Option): string {
  if (action.do === 'walk' || action.do === 'flee') return 'One die.'
  if (action.do === 'run') return `One die + ${RUN_BONUS}, but enemies go first.`
  if (roll)
    return `${capitalised(diceText(roll.dice))}${roll.needs ? `, ${roll.needs} or more` : ''}.`
  return [
    finds.length > 0 && `Picks up a ${listed(unique(finds))}.`,
    fights.length > 0 && `Fight with ${listed(fights)}!`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** A step's lines of the log, each knowing whether its roll is an enemy's. */
export const linesOf = ({ game, events }: { game: Game; events: GameEvent[] }) =>
  events.flatMap((it) =>
    logLines(game.station, [it]).map((line) => ({
      ...line,
      isEnemys: it.kind === 'enemy-attack' || it.kind === 'enemy-initiative',
    })),
  )
