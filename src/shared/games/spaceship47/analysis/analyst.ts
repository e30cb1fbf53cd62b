import { memoize } from '../../../base/memoize'
import type { Analyst, Job as AnyJob } from '../../../simulation/analyst'
import { botGames } from '../../../simulation/bots'
import { sameBut } from '../../../simulation/same-rules'
import { MOST_ROUNDS } from '../../../simulation/tally'
import { BOT_TEXT, createBot, type BotName } from '../bots/bots'
import { Practiser } from '../bots/practised/practice'
import { blockers, findProblems } from '../checks/problems'
import { hasWayToWin } from '../checks/script'
import { actionOf } from '../engine/actions'
import { compileMission } from '../engine/mission'
import { RULES, startTimeline } from '../engine/play'
import { startGame } from '../engine/round'
import type { Level } from '../model/schema'
import { adjustmentsOf, sizeAdjustmentsOf } from './adjustments'
import { rowsOf } from './csv'
import { findingsIn } from './findings'
import { SCENES } from './scenes'
import { Scorer } from './scorer'
import type { Tally } from './tally'
import { tensionOf } from './tension'
import { whatIfsOf } from './what-ifs'

export type Job = AnyJob<Level, BotName>

const missionOf = ({ level, heroes }: AnyJob<Level>) => compileMission(level, heroes)

export const { playBatch, recordGame } = botGames({
  compile: (job: Job) => missionOf(job),
  createBot,
  startGame,
  firstRolls: (mission, seed) => startTimeline(mission, seed).firstRolls,
  mostRounds: MOST_ROUNDS,
  Scorer,
  record: (game, choice) => RULES.perform(game, actionOf(game, choice), () => {}),
})

/** Results are read again each time that more games come in. */
const missionShown = memoize(missionOf)

const NO_OBJECTIVE = {
  message: 'There is no objective, so the game cannot be won.',
  path: ['objectives'],
}

export const sameRules = sameBut(
  'number',
  'wording',
  'hidden',
  'say',
  'x',
  'y',
  'columns',
  'via',
  'walls',
)

export const SPACESHIP_47_ANALYST: Analyst<Level, Tally> = {
  bots: BOT_TEXT,
  heroes: ({ heroes }) => heroes.map(({ name }) => name),
  blockers,
  aimless: (level) => (hasWayToWin(level) ? undefined : NO_OBJECTIVE),
  problems: findProblems,
  sameRules,
  scenes: SCENES,
  playBatch,
  recordGame,
  practise(job, isBrief, sofar) {
    const mission = missionOf(job)
    const practiser = new Practiser(mission, createBot('standard', mission), job.seed, isBrief)
    return sofar ? practiser.goOn(sofar) : practiser.begin(job.knowledge)
  },
  findings: (job, tally) => findingsIn(missionShown(job), tally),
  tension: (job, tally) => tensionOf(missionShown(job), tally),
  whatIfs: (job, tally) => whatIfsOf(missionOf(job), tally),
  adjustments: (job, tally, direction) => adjustmentsOf(missionOf(job), tally, direction),
  sizeAdjustments: (job, tally, direction) => sizeAdjustmentsOf(missionOf(job), tally, direction),
  csvRows: (job, tally) => rowsOf(missionOf(job), tally),
}
