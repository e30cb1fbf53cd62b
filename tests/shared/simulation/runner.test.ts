import { runGames, type Batch } from '@shared/simulation/runner'
import { expect, test } from 'vitest'

const upTo = (length: number, first = 0) => Array.from({ length }, (_, at) => first + at)
const merge = (a: number[], b: number[]) => [...a, ...b].sort((x, y) => x - y)

/** Its tally is the numbers of the games played. */
function poolOf(size: number) {
  let busy = 0
  const pool = {
    size,
    mostBusy: 0,
    async play(_: string, { first, count }: Batch) {
      pool.mostBusy = Math.max(pool.mostBusy, ++busy)
      await new Promise(setImmediate)
      busy--
      return upTo(count, first)
    },
  }
  return pool
}

test.each([1, 2, 5])('a pool of %i is kept full, and plays each game once', async (size) => {
  const pool = poolOf(size)
  expect(await runGames(pool, 'job', 500, merge)).toEqual(upTo(500))
  expect(pool.mostBusy).toBe(size)
})

test('a run may have fewer games than the pool has places, or none', async () => {
  expect(await runGames(poolOf(4), 'job', 2, merge)).toEqual([0, 1])
  expect(await runGames(poolOf(4), 'job', 0, merge)).toEqual([])
})

test('progress rises to the whole run', async () => {
  const seen: number[] = []
  await runGames(poolOf(2), 'job', 500, merge, { onProgress: ({ length }) => seen.push(length) })
  expect(seen.length).toBeGreaterThan(2)
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b))
  expect(seen.at(-1)).toBe(500)
})

test('a cancelled run gives the batches that were in hand', async () => {
  const stop = new AbortController()
  const watching = { signal: stop.signal, onProgress: () => stop.abort() }
  expect(await runGames(poolOf(3), 'job', 500, merge, watching)).toEqual([0, 1, 2])
})

test('a batch that fails fails the run', async () => {
  const pool = { size: 2, play: () => Promise.reject(new Error('Broken')) }
  await expect(runGames(pool, 'job', 5, merge)).rejects.toThrow('Broken')
})
