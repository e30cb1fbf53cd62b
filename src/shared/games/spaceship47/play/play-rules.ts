import { capitalised } from '../../../base/text'
import type { PlayRules } from '../../../play/play-rules'
import { blockers } from '../checks/problems'
import type { GameEvent } from '../engine/events'
import type { Game } from '../engine/game'
import { compileMission } from '../engine/mission'
import { positionOf, startTimeline, withDice } from '../engine/play'
import { glossaryOf } from '../model/game-references'
import type { Action } from '../model/game-schema'
import type { Level } from '../model/schema'
import { logLines, logText } from './log'

export const SPACESHIP_47_PLAY: PlayRules<Level, Game, Action, GameEvent> = {
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  start: (level, { heroes, seed, rolls }) =>
    startTimeline(compileMission(level, heroes), seed, rolls),
  glossaryOf,
  withDice,
  logText: ({ mission }, events) => logText(logLines(mission, events)),
  standing: ({ phase, round }) => `in the ${capitalised(phase)} phase of round ${round}`,
  positionOf,
  isArranged: (action) => action.do === 'arrange',
}
