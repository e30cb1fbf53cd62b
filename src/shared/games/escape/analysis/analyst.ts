import type { Analyst, Job as AnyJob } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { sameBut } from '../../../simulation/same-rules'
import { BOT_TEXT, createBot, MOST_ROUNDS, type BotName } from '../bots/bots'
import { blockers, findProblems } from '../checks/problems'
import { actionOf } from '../engine/options'
import { RULES } from '../engine/play'
import { compile } from '../engine/station'
import { startGame } from '../engine/turn'
import type { Level } from '../model/schema'
import { adjustmentsOf } from './adjustments'
import { rowsOf } from './csv'
import { findingsIn } from './findings'
import { whatIfsOf } from './pieces'
import { SCENES } from './scenes'
import { Scorer } from './scorer'
import type { Tally } from './tally'

export type Job = AnyJob<Level, BotName>

export const { playBatch, recordGame } = botGames({
  compile: ({ level, heroes }: Job) => compile(level, heroes),
  createBot,
  startGame,
  mostRounds: MOST_ROUNDS,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})

export const ESCAPE_ANALYST: Analyst<Level, Tally> = {
  bots: BOT_TEXT,
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  problems: findProblems,
  // Where spaces, doors and walls lie decides who is in direct view, so it is part of the rules.
  sameRules: sameBut('number'),
  scenes: SCENES,
  playBatch,
  recordGame,
  findings: ({ level }, tally) => findingsIn(level, tally),
  whatIfs: ({ level }, tally) => whatIfsOf(level, tally),
  adjustments: ({ level, heroes }, tally, direction) =>
    adjustmentsOf(compile(level, heroes), tally, direction),
  csvRows: ({ level, heroes }, tally) => rowsOf(compile(level, heroes), tally),
}
