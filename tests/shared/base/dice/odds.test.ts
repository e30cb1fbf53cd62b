import { odds, TIE_RULES } from '@shared/base/dice/roll'
import { expect, test } from 'vitest'

const PRECEDENCE = { hero: ['white', 'black', 'red'], enemy: ['red', 'black', 'white'] }

/** The chance that each colour decides, found by going through every throw. */
function enumerate(colours: string[], sides: number, ties: string) {
  const wins = { black: 0, white: 0, red: 0 }
  let counted = 0
  for (let number = 0; number < sides ** colours.length; number++) {
    const faces = colours.map((_, die) => Math.floor(number / sides ** die) % sides)
    const top = colours.filter((_, die) => faces[die] === Math.max(...faces))
    if (ties !== 'reroll' || new Set(top).size === 1) {
      wins[PRECEDENCE[ties]?.find((colour) => top.includes(colour)) ?? top[0]]++
    } else if (top.length < colours.length) {
      const again = enumerate(top, sides, ties)
      for (const colour in wins) wins[colour] += again[colour]
    } else {
      // Every die is thrown again, which is this same question.
      continue
    }
    counted++
  }
  return { black: wins.black / counted, white: wins.white / counted, red: wins.red / counted }
}

const POOLS = [
  [1, 0, 1, 12],
  [2, 0, 1, 12],
  [1, 1, 1, 12],
  [1, 0, 3, 6],
  [2, 1, 2, 4],
  [1, 2, 2, 3],
  [3, 1, 2, 2],
]

test.each(TIE_RULES.flatMap((ties) => POOLS.map((pool) => [ties, ...pool])))(
  'with ties to %s, %i black and %i white against %i red d%i match a count of every throw',
  (ties, black, white, red, sides) => {
    const pool = { black, white, red }
    const colours = Object.entries(pool).flatMap(([colour, count]) => Array(count).fill(colour))
    const counted = enumerate(colours, sides, ties)
    const { success, critical } = odds(pool, { sides, ties })
    expect(success).toBeCloseTo(counted.black + counted.white, 12)
    expect(critical).toBeCloseTo(counted.white, 12)
  },
)

test.each([
  ['reroll', 1 / 2],
  ['hero', 78 / 144],
  ['enemy', 66 / 144],
])('one d12 against one, with ties to %s, succeeds %f of the time', (ties, chance) => {
  expect(odds({ black: 1, white: 0, red: 1 }, { sides: 12, ties }).success).toBeCloseTo(chance, 12)
})

test('re-rolled ties make the size of the die irrelevant', () => {
  for (const sides of [2, 12, 100]) {
    expect(odds({ black: 3, white: 1, red: 4 }, { sides, ties: 'reroll' })).toEqual({
      success: 0.5,
      critical: 0.125,
    })
  }
})
