import { analystOf } from '../registry/analysts'
import type { Job } from './analyst'
import { mostTellingFirst, type Finding } from './finder'
import type { AnyTally } from './tally'

/** What a run shows about its level. */
export const findingsOf = (job: Job, tally: AnyTally): Finding[] =>
  tally.games === 0 ? [] : mostTellingFirst(analystOf(job.level).findings(job, tally))
