import type { Analyst, Job } from './analyst'
import { mostTellingFirst, type Finding } from './finder'
import type { AnyTally } from './tally'

/** What a run shows about its level. */
export const findingsOf = (analyst: Analyst, job: Job, tally: AnyTally): Finding[] =>
  tally.games === 0 ? [] : mostTellingFirst(analyst.findings(job, tally))
