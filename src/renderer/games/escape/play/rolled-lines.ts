import type { Happening } from '@shared/games/escape/engine/events'
import type { Game } from '@shared/games/escape/engine/game'
import { logLines } from '@shared/games/escape/play/log'

/** A step's lines of the log, each knowing whether its roll is an enemy's. */
export const linesOf = ({ game, happenings }: { game: Game; happenings: Happening[] }) =>
  happenings.flatMap((it) =>
    logLines(game.station, [it]).map((line) => ({
      ...line,
      isEnemys: it.kind === 'enemy-attack' || it.kind === 'enemy-initiative',
    })),
  )
