import { difference, wilson } from '@shared/simulation/statistics'
import { expect, test } from 'vitest'

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 4))

// The worked examples of Newcombe's two papers in Statistics in Medicine 17 (1998).
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the Wilson interval of %i in %i', (won, games, low, high) => {
  expect(wilson({ won, games })).toEqual(near([low, high]))
})

test.each([
  [56, 70, 48, 80, 0.0524, 0.3339],
  [9, 10, 3, 10, 0.1705, 0.809],
  [5, 56, 0, 29, -0.0381, 0.1926],
  [0, 10, 0, 20, -0.1611, 0.2775],
  [10, 10, 0, 20, 0.6791, 1],
])('the interval of %i in %i less %i in %i', (won, games, wonFirst, gamesFirst, low, high) => {
  expect(difference({ won: wonFirst, games: gamesFirst }, { won, games })).toEqual({
    change: won / games - wonFirst / gamesFirst,
    interval: near([low, high]),
  })
})

test('an interval ends exactly at certainty, and with no games says nothing', () => {
  expect(wilson({ won: 0, games: 7 })[0]).toBe(0)
  expect(wilson({ won: 7, games: 7 })[1]).toBe(1)
  expect(wilson({ won: 0, games: 0 })).toEqual([0, 1])
})
