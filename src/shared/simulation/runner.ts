// Shares a run's games out in batches, and gives each game its seed.

/** Some games of a run, by number. */
export interface Batch {
  first: number
  count: number
}

/** Plays batches, on this thread or on others. */
export interface Pool<Job, Tally> {
  /** How many batches it can play at once. */
  size: number
  play(job: Job, batch: Batch): Promise<Tally>
}

export interface Watching<Tally> {
  /** Stops the run after the batches in hand, which then resolves to the games played so far. */
  signal?: { readonly aborted: boolean }
  onProgress?(sofar: Tally): void
}

/** Batches grow or shrink to take about this long, so that progress shows and a cancel is soon felt. */
const MILLISECONDS_A_BATCH = 150

/** Plays games 0 to `games` - 1. A tally holds only counts, so how they are batched changes nothing. */
export async function runGames<Job, Tally>(
  pool: Pool<Job, Tally>,
  job: Job,
  games: number,
  merge: (a: Tally, b: Tally) => Tally,
  { signal, onProgress }: Watching<Tally> = {},
): Promise<Tally> {
  let total: Tally = await pool.play(job, { first: 0, count: 0 })
  let next = 0

  async function work(): Promise<void> {
    for (let size = 1; next < games && !signal?.aborted;) {
      const batch = { first: next, count: Math.min(size, Math.ceil((games - next) / pool.size)) }
      next += batch.count
      const began = Date.now()
      const tally = await pool.play(job, batch)
      total = merge(total, tally)
      onProgress?.(total)
      size = Math.ceil(batch.count * Math.min(8, MILLISECONDS_A_BATCH / (Date.now() - began + 1)))
    }
  }

  await Promise.all(Array.from({ length: pool.size }, work))
  return total
}

/** Works on `width` items at a time, so that the first are finished early, not all together at the end. */
export async function inTurns<Item>(
  items: Item[],
  width: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values()
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const item of queue) await work(item)
    }),
  )
}

function stir(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35)
  return (value ^ (value >>> 16)) >>> 0
}

/** The seed of game number `game` in a run, whoever plays it. No two games of a run share one. */
export function gameSeed(runSeed: number, game: number): number {
  return stir(stir(stir(Math.floor(runSeed / 2 ** 32)) + runSeed) + Math.imul(game, 0x9e3779b9))
}

/** The seed of a bot's own luck in that game. It is not the seed of any game's dice. */
export const botSeed = (runSeed: number, game: number): number => gameSeed(runSeed, game) + 2 ** 40
