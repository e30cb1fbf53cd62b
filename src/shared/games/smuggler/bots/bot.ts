import type { Choice } from '../engine/choice'
import type { Game } from '../engine/game'

/** Plays the captain of one scenario. It never reads a game's dice. */
export interface Bot {
  /** Before each game. The seed is for the bot's own luck. */
  begin(seed: number): void
  /** A legal choice. When there is only a roll to make, it is that roll. */
  decide(game: Game): Choice
}
