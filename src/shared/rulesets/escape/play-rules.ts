import type { PlayRules } from '../../playtest/play-rules'
import { blockers } from './checks/problems'
import type { Game } from './engine/game'
import type { Happening } from './engine/happenings'
import { compile, positionOf, promptOf, startTimeline } from './engine/play'
import { glossaryOf } from './game-references'
import type { Action } from './game-schema'
import { logLines, logText } from './log'
import type { Level } from './schema'

export const ESCAPE_PLAY: PlayRules<Level, Game, Action, Happening> = {
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  start: (level, { heroes, seed }) => startTimeline(compile(level, heroes), seed),
  glossaryOf,
  logText: ({ station }, happenings) => logText(logLines(station, happenings)),
  standing: (game) => `in turn ${game.round}. ${promptOf(game).replace(/\.$/, '')}`,
  positionOf,
}
