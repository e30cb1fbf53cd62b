import type { Game } from '@shared/rulesets/escape/engine/game'
import type { Happening } from '@shared/rulesets/escape/engine/happenings'
import { logLines } from '@shared/rulesets/escape/log'

/** A step's lines of the log, each knowing whether its roll is an enemy's. */
export const linesOf = ({ game, happenings }: { game: Game; happenings: Happening[] }) =>
  happenings.flatMap((it) =>
    logLines(game.station, [it]).map((line) => ({
      ...line,
      isEnemys: it.kind === 'enemy-attack' || it.kind === 'enemy-initiative',
    })),
  )
