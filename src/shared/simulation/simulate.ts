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

/** The job for its first Hero, its first two, and so on, of those who can play. Itself, in a game without parties. */
export function eachSize(analyst: Analyst, job: Job): Job[] {
  const party = partyOf(analyst, job)
  const jobs = party.map((_, last) => ({ ...job, heroes: party.slice(0, last + 1) }))
  const canPlay = ({ level, heroes }: Job) => analyst.blockers(level, heroes).length === 0
  return party.length > 0 ? jobs.filter(canPlay) : [job]
}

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

/** The job on other dice. Each `purpose`, numbered from 1, has dice of its own that are the same every time. */
export const reseeded = (job: Job, purpose: number): Job => ({
  ...job,
  seed: gameSeed(job.seed, -purpose),
})
