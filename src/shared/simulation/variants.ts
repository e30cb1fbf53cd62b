// What experiments and tuning share: playing a variant of a level.
import type { AnyLevel } from '../level/ruleset'
import type { Job } from './analyst'
import { gameSeed } from './seeds'
import { simulate, type GamePool } from './simulate'
import type { AnyTally } from './tally'

export interface Following {
  /** Stops the work, which then resolves to what it had finished. */
  signal?: { readonly aborted: boolean }
  /** `share` rises from 0 to 1. */
  onProgress?(share: number, doing: string): void
}

/** The job on other dice, the same for each `purpose` from 1 up. */
export const reseeded = (job: Job, purpose: number): Job => ({
  ...job,
  seed: gameSeed(job.seed, -purpose),
})

export function playVariant(
  pool: GamePool,
  job: Job,
  level: AnyLevel,
  games: number,
  signal?: Following['signal'],
): Promise<AnyTally> {
  return simulate(pool, { ...job, level }, games, { signal })
}
