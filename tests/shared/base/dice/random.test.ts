import { Random } from '@shared/base/dice/random'
import { expect, test } from 'vitest'

const draws = (random: Random) => Array.from({ length: 12 }, () => random.below(1000)).join()

test('a seed fixes the numbers', () => {
  expect(draws(Random.fromSeed(7))).toBe(draws(Random.fromSeed(7)))
})

test('different seeds give different numbers, also when negative or past 32 bits', () => {
  const seeds = [0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER]
  expect(new Set(seeds.map((seed) => draws(Random.fromSeed(seed)))).size).toBe(seeds.length)
})

test('a copy goes on from the same point, by itself', () => {
  const random = Random.fromSeed(7)
  draws(random)
  expect(draws(random.copy())).toBe(draws(random))
})

test('the first roll of neighbouring seeds is spread evenly over the faces', () => {
  const counts = Array(12).fill(0)
  for (let seed = 0; seed < 12_000; seed++) counts[Random.fromSeed(seed).below(12)]++
  expect(counts).toHaveLength(12)
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120)
})
