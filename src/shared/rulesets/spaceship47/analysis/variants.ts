// What experiments and tuning share: making a variant of a level, and playing it.
import type { Path } from '../../../level/path'
import { gameSeed } from '../../../playtest/seeds'
import { removeEntry } from '../edits/remove'
import type { Level } from '../schema'
import { simulate, type GamePool, type Job } from './simulate'
import type { Tally } from './tally'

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
  level: Level,
  games: number,
  signal?: Following['signal'],
): Promise<Tally> {
  // The picture would be copied to a worker with every batch.
  const bare = { ...level, map: { ...level.map, background: undefined } }
  return simulate(pool, { ...job, level: bare }, games, { signal })
}

/** The level without one entry, unless an objective or a part of the script would go with it. */
export function withoutOnly(level: Level, path: Path): Level | undefined {
  const after = removeEntry(level, path).level
  const script = (it: Level) =>
    JSON.stringify([it.objectives.length, it.events, it.tasks, it.enemyTypes])
  return script(after) === script(level) ? after : undefined
}

/** The first of each list, then the second of each, so that a cut leaves every kind in. */
export function interleaved<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length))
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((it) => it.slice(at, at + 1)),
  ).flat()
}
