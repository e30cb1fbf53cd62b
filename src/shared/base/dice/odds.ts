import type { DiceRules, Pool } from './roll'

export interface Odds {
  /** Includes criticals. */
  success: number
  critical: number
}

export function odds({ black, white, red }: Pool, { sides, ties }: DiceRules): Odds {
  if (ties === 'reroll') {
    // Every die is equally likely to decide.
    const all = black + white + red
    return { success: (black + white) / all, critical: white / all }
  }
  const tiesWin = ties === 'hero'
  return {
    success: chanceOfHighest(black + white, red, sides, tiesWin),
    critical: chanceOfHighest(white, black + red, sides, tiesWin),
  }
}

/** The chance that the best of `ours` dice beats the best of `theirs`. */
function chanceOfHighest(ours: number, theirs: number, sides: number, tiesWin: boolean): number {
  const allAtMost = (face: number, dice: number) => (face / sides) ** dice
  let chance = 0
  for (let face = 1; face <= sides; face++) {
    const bestIsFace = allAtMost(face, ours) - allAtMost(face - 1, ours)
    chance += bestIsFace * allAtMost(tiesWin ? face : face - 1, theirs)
  }
  return chance
}
