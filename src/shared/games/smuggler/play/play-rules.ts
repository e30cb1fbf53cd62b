import type { PlayRules } from '../../../play/play-rules'
import { blockers } from '../checks/blockers'
import type { GameEvent } from '../engine/context'
import type { Game } from '../engine/game'
import { carriedFrom, compile, positionOf, promptOf, startTimeline } from '../engine/play'
import { glossaryOf } from '../model/game-references'
import { carriedSchema, type Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { logLines, logText } from './log'

export const SMUGGLER_PLAY: PlayRules<Level, Game, Action, GameEvent> = {
  heroes: () => [],
  blockers,
  start: (level, { seed, carried }) =>
    startTimeline(compile(level, carriedSchema.safeParse(carried).data), seed),
  glossaryOf,
  logText: (_, events) => logText(logLines(events)),
  standing: (game) => `on day ${game.round}. ${promptOf(game).replace(/\.$/, '')}`,
  positionOf,
  carry: { schema: carriedSchema, from: carriedFrom },
}
