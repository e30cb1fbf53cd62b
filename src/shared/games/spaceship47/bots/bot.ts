import type { Choice } from '../engine/choices'
import type { Game } from '../engine/game'

/** Plays the Heroes' side of one mission. It never reads a game's dice. */
export interface Bot {
  /** Before each game. The seed is for the bot's own luck. */
  begin(seed: number): void
  /** A legal choice. A Hero passes by being left out until the phase ends. */
  decide(game: Game): Choice
}

export const END_PHASE: Choice = { do: 'end-phase' }

/** What a bot cares about. The unit is one round of one Hero's time. */
export interface Temperament {
  /** The cost of losing a point of health. */
  caution: number
  /** How much a chance to attack is worth going out of the way for. */
  aggression: number
  /** The share of its best result that a weapon with few uses is saved for. */
  thrift: number
}
