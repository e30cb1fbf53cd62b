import { Random } from '@shared/base/dice/random'
import { odds, roll, TIE_RULES } from '@shared/base/dice/roll'
import { expect, test } from 'vitest'

/** Rolls dice that show these faces: black first, then white, then red. */
function rollShowing(pool, ties, ...faces) {
  const throws = []
  const result = roll(pool, { sides: 12, ties }, { below: () => faces.shift() - 1 }, throws)
  return {
    result,
    throws: throws.map((dice) => dice.map((it) => it.colour[0] + it.face).join(' ')),
  }
}

const ONE_EACH = { black: 1, white: 1, red: 1 }

test('the single highest die decides', () => {
  const pool = { black: 2, white: 1, red: 2 }
  expect(rollShowing(pool, 'reroll', 1, 12, 11, 11, 11).result).toBe('success')
  expect(rollShowing(pool, 'reroll', 8, 8, 9, 8, 8).result).toBe('critical')
  expect(rollShowing(pool, 'reroll', 6, 6, 6, 1, 7).result).toBe('failure')
})

test('a tie within one colour is no tie', () => {
  expect(rollShowing({ black: 2, white: 0, red: 1 }, 'reroll', 9, 9, 3)).toEqual({
    result: 'success',
    throws: ['b9 b9 r3'],
  })
})

test('only the tied dice are re-rolled, until one colour is on top', () => {
  const faces = [9, 9, 8, 9, 2, 5, 1, 5, 3, 4]
  expect(rollShowing({ black: 2, white: 1, red: 2 }, 'reroll', ...faces)).toEqual({
    result: 'failure',
    throws: ['b9 b9 w8 r9 r2', 'b5 b1 r5', 'b3 r4'],
  })
})

test.each([
  [[7, 7, 7], 'critical', 'failure'],
  [[7, 7, 1], 'critical', 'success'],
  [[7, 1, 7], 'success', 'failure'],
  [[1, 7, 7], 'critical', 'failure'],
])('black, white and red of %j: %s with ties to the Hero, else %s', (faces, hero, enemy) => {
  expect(rollShowing(ONE_EACH, 'hero', ...faces).result).toBe(hero)
  expect(rollShowing(ONE_EACH, 'enemy', ...faces).result).toBe(enemy)
})

test.each(
  TIE_RULES.flatMap((ties) => [
    [ties, { black: 3, white: 1, red: 3 }, 12],
    [ties, { black: 1, white: 0, red: 4 }, 6],
    [ties, { black: 2, white: 1, red: 1 }, 2],
  ]),
)('with ties to %s, %j on d%i comes up as often as its odds say', (ties, pool, sides) => {
  const [random, rolls] = [Random.fromSeed(47), 100_000]
  const counts = { success: 0, critical: 0, failure: 0 }
  for (let turn = 0; turn < rolls; turn++) counts[roll(pool, { sides, ties }, random)]++
  const { success, critical } = odds(pool, { sides, ties })
  expect(1 - counts.failure / rolls).toBeCloseTo(success, 2)
  expect(counts.critical / rolls).toBeCloseTo(critical, 2)
})
