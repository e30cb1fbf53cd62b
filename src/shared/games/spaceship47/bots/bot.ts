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

/** The cost of a way that a shut door bars. A field still leads to the door, to wait there. */
export const BARRED = 1000

/** The standard bot's rules of thumb, in rounds of one Hero's time unless they say otherwise. */
export const WEIGHTS = {
  /** Defeating an enemy that the agenda names. */
  wantedEnemy: 3,
  /** Defeating any enemy, for each point of damage that it deals in a round. */
  threat: 1.5,
  /** The head start that a task has over a fight when work is shared out. */
  taskFirst: 5,
  /** The same for a wounded enemy, for each point that it has lost. */
  finishOff: 0.5,
  /** The same for a goal, for each round that it lies from the exit. */
  farFirst: 0.5,
  /** Joining a fight, for each Hero already in it. */
  crowding: 0.4,
  /** How much more a wounded Hero minds a dangerous place. */
  wounded: 1.9,
  /** The share of a moving enemy's danger that counts, since it may go elsewhere. */
  rover: 0.6,
  /** The share of its wariness that a Hero keeps after each round spent hanging back. */
  patience: 0.3,
  /** With fewer rounds than this to spare, a Hero takes the quick way. */
  hurry: 2,
  /** With fewer than this, it cares less and less for side matters. */
  leisure: 2,
}
