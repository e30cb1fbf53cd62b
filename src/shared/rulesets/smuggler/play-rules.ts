import type { PlayRules } from '../../playtest/play-rules'
import { blockers } from './checks/blockers'
import type { Game } from './engine/game'
import { carriedFrom, compile, positionOf, promptOf, startTimeline } from './engine/play'
import type { Happening } from './engine/step'
import { glossaryOf } from './game-references'
import { carriedSchema, type Action } from './game-schema'
import { logLines, logText } from './log'
import type { Level } from './schema'

export const SMUGGLER_PLAY: PlayRules<Level, Game, Action, Happening> = {
  heroes: () => [],
  blockers,
  start: (level, { seed, carried }) =>
    startTimeline(compile(level, carriedSchema.safeParse(carried).data), seed),
  glossaryOf,
  logText: (_, happenings) => logText(logLines(happenings)),
  standing: (game) => `on day ${game.round}. ${promptOf(game).replace(/\.$/, '')}`,
  positionOf,
  carry: { schema: carriedSchema, from: carriedFrom },
}
