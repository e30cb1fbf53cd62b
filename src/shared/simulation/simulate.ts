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

export function simulate<Tally extends AnyTally>(
  pool: Pool<Job, Tally>,
  job: Job,
  games: number,
  watching?: Watching<Tally>,
): Promise<Tally> {
  return runGames(pool, job, games, mergeTallies, watching)
}
