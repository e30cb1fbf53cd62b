import type { Random } from './random'

export const TIE_RULES = ['reroll', 'hero', 'enemy'] as const
export const RESULTS = ['success', 'critical', 'failure'] as const

export type Ties = (typeof TIE_RULES)[number]
export type Result = (typeof RESULTS)[number]
export type Colour = 'black' | 'white' | 'red'

/** How many dice of each colour are rolled. */
export type Pool = Record<Colour, number>

export interface DiceRules {
  sides: number
  ties: Ties
}

export interface Die {
  colour: Colour
  face: number
}

export const COLOUR_OF: Record<Result, Colour> = {
  success: 'black',
  critical: 'white',
  failure: 'red',
}

/**
 * Rolls a pool: the single highest die decides.
 * `throws`, if given, receives the dice of the first throw and of each re-roll of a tie.
 */
export function roll(pool: Pool, rules: DiceRules, random: Random, throws?: Die[][]): Result {
  let { black, white, red } = pool
  for (;;) {
    const dice: Die[] | undefined = throws && []
    const count = black + white + red
    const firstWhite = black
    const firstRed = black + white
    let highest = 0
    for (let die = 0; die < count; die++) {
      const face = 1 + random.below(rules.sides)
      const colour = die < firstWhite ? 'black' : die < firstRed ? 'white' : 'red'
      dice?.push({ colour, face })
      if (face < highest) continue
      if (face > highest) black = white = red = 0
      highest = face
      if (colour === 'black') black++
      else if (colour === 'white') white++
      else red++
    }
    if (dice) throws?.push(dice)

    // The counts now hold only the dice that share the highest number.
    if (rules.ties === 'hero') return white ? 'critical' : black ? 'success' : 'failure'
    if (rules.ties === 'enemy') return red ? 'failure' : black ? 'success' : 'critical'
    if (!black && !white) return 'failure'
    if (!red && !white) return 'success'
    if (!red && !black) return 'critical'
  }
}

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
