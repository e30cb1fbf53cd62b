import type { WorkerPool } from '../base/worker-pool'
import { withoutBackground } from '../play/game-file'
import type { Analyst, Job, Practice } from './analyst'
import { gameSeed, runGames, type Pool, type Watching } from './runner'
import { mergeTallies, type AnyTally } from './tally'

export interface GamePool extends Pool<Job, AnyTally> {
  practise(job: Job, isBrief: boolean, sofar?: Practice): Promise<Practice>
}

/** Those who play, in the level's order. */
export const partyOf = (
  analyst: Analyst,
  { level, heroes }: Pick<Job, 'level' | 'heroes'>,
): string[] => analyst.heroes(level).filter((name) => heroes?.includes(name) ?? true)

export type GameWorkers = WorkerPool<
  Required<Pick<Analyst, 'playBatch' | 'recordGame' | 'practise'>>
>

/** The picture has no part in play, and would be copied with every call. */
const bare = (job: Job): Job => ({ ...job, level: withoutBackground(job.level) })

/** An abort ends the workers that are playing. */
export const playingOn = (workers: GameWorkers, signal?: AbortSignal): GamePool => ({
  size: workers.size,
  play: (job, batch) => workers.call((remote) => remote.playBatch(bare(job), batch), signal),
  practise: (job, ...rest) => workers.call((remote) => remote.practise(bare(job), ...rest), signal),
})

export const simulate = (pool: GamePool, job: Job, games: number, watching?: Watching<AnyTally>) =>
  runGames(pool, job, games, mergeTallies, watching)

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
