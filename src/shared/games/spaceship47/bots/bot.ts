import type { Bot as AnyBot } from '../../../simulation/bots'
import type { Choice } from '../engine/choices'
import type { Game } from '../engine/game'

/** A Hero passes by being left out until the phase ends. */
export type Bot = AnyBot<Game, Choice>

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
