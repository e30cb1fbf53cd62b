import type { PlayRules } from '../../../play/play-rules'
import { blockers } from '../checks/problems'
import type { GameEvent } from '../engine/events'
import type { Game } from '../engine/game'
import { compile, positionOf, promptOf, startTimeline } from '../engine/play'
import { glossaryOf } from '../model/game-references'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { logLines, logText } from './log'

export const ESCAPE_PLAY: PlayRules<Level, Game, Action, GameEvent> = {
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  start: (level, { heroes, seed }) => startTimeline(compile(level, heroes), seed),
  glossaryOf,
  logText: ({ station }, events) => logText(logLines(station, events)),
  standing: (game) => `in turn ${game.round}. ${promptOf(game).replace(/\.$/, '')}`,
  positionOf,
}
