import type { WorkerPool } from '@shared/base/worker-pool'
import { withoutBackground } from '@shared/play/game-file'
import { analystOf } from '../registry/analysts'
import type { Job, Recording } from './analyst'
import { runGames, type Batch, type Pool, type Watching } from './runner'
import { mergeTallies, type AnyTally } from './tally'

export type GamePool = Pool<Job, AnyTally>

/** Those who play, in the level's order. */
export const partyOf = ({ level, heroes }: Pick<Job, 'level' | 'heroes'>): string[] =>
  analystOf(level)
    .heroes(level)
    .filter((name) => heroes?.includes(name) ?? true)

export const playBatch = (job: Job, batch: Batch): AnyTally =>
  analystOf(job.level).playBatch(job, batch)

export const recordGame = (job: Job, number: number): Recording =>
  analystOf(job.level).recordGame(job, number)

export const THIS_THREAD: GamePool = { size: 1, play: async (job, batch) => playBatch(job, batch) }

/** What a worker that plays games offers. */
export const GAME_SERVICES = { playBatch, recordGame }
export type GameWorkers = WorkerPool<typeof GAME_SERVICES>

/** An abort ends the workers that are playing. */
export const playingOn = (workers: GameWorkers, signal?: AbortSignal): GamePool => ({
  size: workers.size,
  play(job, batch) {
    // The picture has no part in play, and would be copied with every batch.
    const bare = { ...job, level: withoutBackground(job.level) }
    return workers.call((remote) => remote.playBatch(bare, batch), signal)
  },
})

export function simulate<Tally extends AnyTally>(
  pool: Pool<Job, Tally>,
  job: Job,
  games: number,
  watching?: Watching<Tally>,
): Promise<Tally> {
  return runGames(pool, job, games, mergeTallies, watching)
}
