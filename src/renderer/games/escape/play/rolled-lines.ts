import type { GameEvent } from '@shared/games/escape/engine/events'
import type { Game } from '@shared/games/escape/engine/game'
import { logLines } from '@shared/games/escape/play/log'

/** A step's lines of the log, each knowing whether its roll is an enemy's. */
export const linesOf = ({ game, events }: { game: Game; events: GameEvent[] }) =>
  events.flatMap((it) =>
    logLines(game.station, [it]).map((line) => ({
      ...line,
      isEnemys: it.kind === 'enemy-attack' || it.kind === 'enemy-initiative',
    })),
  )
