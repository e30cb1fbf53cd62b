// For the bots' workers.
import { ESCAPE_ANALYST } from '../games/escape/analysis/analyst'
import { SMUGGLER_ANALYST } from '../games/smuggler/analysis/analyst'
import { SPACESHIP_47_ANALYST } from '../games/spaceship47/analysis/analyst'
import type { Rulesets } from '../level/ruleset'
import type { Analyst, Job, Practice } from '../simulation/analyst'
import type { Batch } from '../simulation/runner'
import type { GamePool } from '../simulation/simulate'

const ANALYSTS: Rulesets<Analyst> = {
  spaceship47: SPACESHIP_47_ANALYST,
  escape: ESCAPE_ANALYST,
  smuggler: SMUGGLER_ANALYST,
}

export const playBatch = (job: Job, batch: Batch) =>
  ANALYSTS[job.level.ruleset].playBatch(job, batch)

export const recordGame = (job: Job, number: number) =>
  ANALYSTS[job.level.ruleset].recordGame(job, number)

export const practise = (job: Job, isBrief: boolean, sofar?: Practice) =>
  ANALYSTS[job.level.ruleset].practise!(job, isBrief, sofar)

export const THIS_THREAD: GamePool = {
  size: 1,
  play: async (job, batch) => playBatch(job, batch),
  practise: async (job, isBrief, sofar) => practise(job, isBrief, sofar),
}
