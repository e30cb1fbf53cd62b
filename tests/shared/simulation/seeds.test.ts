import { botSeed, gameSeed } from '@shared/simulation/runner'
import { expect, test } from 'vitest'

const seedsOf = (run: number, games: number, seed = gameSeed) =>
  Array.from({ length: games }, (_, game) => seed(run, game))

test('no two games of a run share a seed, nor does a bot share one with the dice', () => {
  const seeds = [...seedsOf(1, 50_000), ...seedsOf(1, 50_000, botSeed)]
  expect(new Set(seeds).size).toBe(100_000)
  expect(seeds.every(Number.isSafeInteger)).toBe(true)
})

test('neighbouring, negative and very large run seeds give other games', () => {
  const runs = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER]
  expect(new Set(runs.flatMap((run) => seedsOf(run, 200))).size).toBe(runs.length * 200)
})
