import type { Game } from '../engine/game'
import type { Choice } from '../engine/options'

/** Plays the Heroes of one station. It never reads a game's dice. */
export interface Bot {
  /** Before each game. The seed is for the bot's own luck. */
  begin(seed: number): void
  /** A legal choice. When an enemy is to roll, it is that roll. */
  decide(game: Game): Choice
}

/** The rules set no limit, so a bot's game is given up after this many turns for each Hero. */
export const MOST_ROUNDS = 300
