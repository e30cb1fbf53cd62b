import type { PlayRules } from '../../playtest/play-rules'
import { capitalised } from '../../text'
import { blockers } from './checks/problems'
import type { Game } from './engine/game'
import type { Happening } from './engine/happenings'
import { compileMission } from './engine/mission'
import { positionOf, startTimeline, withDice } from './engine/play'
import { glossaryOf } from './game-references'
import type { Action } from './game-schema'
import { logLines, logText } from './log'
import type { Level } from './schema'

export const SPACESHIP_47_PLAY: PlayRules<Level, Game, Action, Happening> = {
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  start: (level, { heroes, seed }) => startTimeline(compileMission(level, heroes), seed),
  glossaryOf,
  withDice,
  logText: ({ mission }, happenings) => logText(logLines(mission, happenings)),
  standing: ({ phase, round }) => `in the ${capitalised(phase)} phase of round ${round}`,
  positionOf,
  isArranged: (action) => action.do === 'arrange',
}
