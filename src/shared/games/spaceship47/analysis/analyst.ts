import type { Analyst, Job } from '../../../simulation/analyst'
import { sameBut } from '../../../simulation/same-rules'
import { BOT_TEXT } from '../bots/bots'
import { blockers, findProblems } from '../checks/problems'
import { compileMission } from '../engine/mission'
import type { Level } from '../model/schema'
import { adjustmentsOf } from './adjustments'
import { rowsOf } from './csv'
import { findingsIn } from './findings'
import { playBatch, recordGame } from './simulate'
import type { Tally } from './tally'
import { whatIfsOf } from './what-ifs'

const NO_OBJECTIVE = {
  message: 'There is no objective, so the game cannot be won.',
  path: ['objectives'],
}

const missionOf = ({ level, heroes }: Job<Level>) => compileMission(level, heroes)

export const sameRules = sameBut('say', 'x', 'y', 'columns', 'via', 'walls')

export const SPACESHIP_47_ANALYST: Analyst<Level, Tally> = {
  bots: BOT_TEXT,
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  aimless: ({ objectives }) => (objectives.length === 0 ? NO_OBJECTIVE : undefined),
  problems: findProblems,
  sameRules,
  playBatch,
  recordGame,
  findings: (job, tally) => findingsIn(missionOf(job), tally),
  whatIfs: (job, tally) => whatIfsOf(missionOf(job), tally),
  adjustments: (job, tally, direction) => adjustmentsOf(missionOf(job), tally, direction),
  csvRows: (job, tally) => rowsOf(missionOf(job), tally),
}
