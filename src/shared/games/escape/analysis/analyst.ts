import type { Analyst } from '../../../simulation/analyst'
import { sameBut } from '../../../simulation/same-rules'
import { BOT_TEXT } from '../bots/bots'
import { blockers, findProblems } from '../checks/problems'
import { compile } from '../engine/station'
import type { Level } from '../model/schema'
import { adjustmentsOf } from './adjustments'
import { rowsOf } from './csv'
import { findingsIn } from './findings'
import { playBatch, recordGame } from './simulate'
import type { Tally } from './tally'
import { whatIfsOf } from './what-ifs'

export const ESCAPE_ANALYST: Analyst<Level, Tally> = {
  bots: BOT_TEXT,
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  problems: findProblems,
  // Where spaces, doors and walls lie decides who is in direct view, so it is part of the rules.
  sameRules: sameBut(),
  playBatch,
  recordGame,
  findings: ({ level }, tally) => findingsIn(level, tally),
  whatIfs: ({ level }, tally) => whatIfsOf(level, tally),
  adjustments: ({ level, heroes }, tally, direction) =>
    adjustmentsOf(compile(level, heroes), tally, direction),
  csvRows: ({ level, heroes }, tally) => rowsOf(compile(level, heroes), tally),
}
