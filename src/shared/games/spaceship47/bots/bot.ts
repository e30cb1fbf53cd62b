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

/**
 * The standard bot's rules of thumb, in rounds of one Hero's time unless they say otherwise.
 * A Hero's risk is how near it is to defeat, from 0 to 1.
 */
export const WEIGHTS = {
  // What is worth doing.
  /** Doing a task that the agenda names. */
  goal: 20,
  /** Defeating an enemy that it names. */
  wantedEnemy: 3,
  /** Defeating any enemy, for each point of damage that it deals in a round. */
  threat: 1.5,
  /** The share of an enemy's worth that a wound gains, for each share of its health. */
  dent: 0.43,

  // Sharing out the work.
  /** The head start that a task has over a fight. */
  taskFirst: 5,
  /** The same for a wounded enemy, for each point that it has lost. */
  finishOff: 0.5,
  /** The same for a goal, for each round that it lies from the exit. */
  farFirst: 0.5,
  /** Joining a fight, for each Hero already in it. */
  crowding: 0.4,
  /** What a round's progress counts for one who goes along in case a friend fails. */
  backUp: 0.84,
  /** The same if it would then have to come back. */
  backUpAndReturn: 0.03,
  /** The same for one with nothing to do but shelter. */
  shelter: 0.3,

  // Danger.
  /** The share of its risk that each point of health leaves a Hero. */
  frailty: 0.38,
  /** A Hero's defeat. */
  hero: 7.5,
  /** That of the last of the party. */
  lastHero: 10,
  /** That of one whom the mission needs. */
  preciousHero: 40,
  /** A wound, for each share of its health that a Hero loses. */
  wound: 1.6,
  /** How much more a wounded Hero minds a dangerous place. */
  wounded: 1.3,
  /** The share that counts of what a moving enemy could do in the round after this. */
  rover: 0.13,
  /** An enemy in an exit that has no room to spare. */
  inTheExit: 0.7,
  /** The share of its wariness that a Hero keeps after each round spent hanging back. */
  patience: 0.3,

  // Fights.
  /** The share of the attacks' worth that counts in choosing a move, for one who was sent to fight. */
  keenness: 0.45,
  /** How far a Hero makes for where its enemy will be, and not for where it is. */
  interception: 0.4,
  /** The share of its wariness that a fighter keeps when time runs out. */
  nerve: 0.45,

  // The clock.
  /** With fewer rounds than this to spare, a Hero takes the quick way. */
  hurry: 2,
  /** With fewer than this, it cares less and less for side matters. */
  leisure: 2,
  /** With fewer than this, the party counts its chance of finishing in time. */
  pressed: 4,
  /** The rounds that one Hero is allowed on top of those for each point of health that must be taken. */
  fighting: 0.6,
  /** Cutting that chance to about a third. */
  lateness: 10,
  /** The chance that is left when the count says that there is none. */
  hope: 0.038,
  /** The share of a Hero's risk that its work is lost. */
  mishap: 0.25,
  /** One with less chance than this of getting out is a straggler. */
  straggling: 0.8,
  /** The share of a straggler's risk that it falls before the rest must leave. */
  rearguard: 0.55,
  /** How much more that is where a friend can see it. */
  inSight: 0.4,
  /** The share of their best attacks that the Heroes get to make in the rounds left. */
  efficiency: 0.77,
  /** How widely a fight's luck varies, in points of damage. */
  luck: 0.4,
  /** Defeating a straggler who would lose the game, in its last round. */
  straggler: 7,
}
