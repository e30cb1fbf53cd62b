// A mission, which its games share, and the state of one game. Each refers to the other.
import type { Random } from '../../../base/dice/random'
import type { DiceRules, Pool, Result } from '../../../base/dice/roll'
import type { Board } from '../../../map/board'
import type { Routes } from '../../../map/routes'
import type { Outcome } from '../../../play/rules'
import type { MoveKind } from '../model/move-kinds'
import type {
  Attack,
  Defence,
  EnemyType,
  Hero,
  HouseRules,
  Level,
  Power,
  Status,
  Target,
  Task,
  Terrain,
  Weapon,
} from '../model/schema'
import type { Aim, Reach } from '../model/weapon-kinds'
import type { Ending, EnemyMove, Listener, Phase } from './events'
import type { FoundChoices } from './found-choices'

export const OFF_MAP = -1
export const NO_ONE = -1
/** The uses left of a weapon or power that a Hero has yet to be given. */
export const NOT_CARRIED = -1

/** What Heroes and enemies have in common. */
export interface Creature {
  name: string
  health: number
  /** Where it starts or arrives. The party has no place of its own. */
  home?: number
  reserve: boolean
  fortitude: number
  reflex: number
  will: number
  /** An enemy's listed type, by number. */
  type: number | undefined
  /** An enemy's own route. */
  route: number[]
  /** Its count of each status at the start. */
  counts: number[]
}

/** With every default filled in. Its damage type is in small letters, as a hit's is. */
export type MissionStatus = Required<Status>

/** What a weapon or an enemy's attack does beyond its damage. */
export interface Blow {
  damageType: string | undefined
  onHit: Consequence | undefined
}

/** A weapon in one Hero's hands. Unlike cards, these all have one shape, which keeps games fast. */
export interface Arm extends Blow {
  aim: Aim
  reach: Reach
  uses: number
  /** The Hero's dice. */
  black: number
  against: Defence
  damage: number
  critical: number
  onUse: Consequence | undefined
}

export interface MissionPower {
  card: Power
  then: Consequence
  critical: Consequence | undefined
}

export interface MissionHero {
  card: Hero
  sureFooted: boolean
  scouting: boolean
  /** Its own, then any others that it could be given. Likewise its powers. */
  weapons: Weapon[]
  /** One for each of `weapons`. */
  arms: Arm[]
  powers: MissionPower[]
  /** Where this Hero's weapons begin in a game's `left`. Its powers follow them. */
  firstWeapon: number
  firstPower: number
}

export interface MissionTactic extends Blow {
  applies: Test
  /** In six, or 0 for no roll. */
  chance: number
  move: MoveKind
  mover: Mover
  /** The sections of a routed move. Undefined where each enemy has its own. */
  waypoints: number[] | undefined
  /** The Hero that it hunts, or NO_ONE. */
  quarry: number
  target: Target
  attack: Attack | undefined
  /** The attack's. */
  reach: Reach | undefined
  then: Consequence | undefined
}

export interface MissionType {
  type: EnemyType
  /** The type's tactics, and last the one that an enemy falls back on. */
  tactics: MissionTactic[]
}

/** The numbers that names stand for. */
export interface Index {
  board: Board
  /** Heroes come first: the party, then allies. Enemies follow. */
  heroCount: number
  creatures: Creature[]
  /** Holds only those who take part. */
  creatureNumbers: Map<string, number>
  taskNumbers: Map<string, number>
  trackerNumbers: Map<string, number>
  typeNumbers: Map<string, number>
  statusNumbers: Map<string, number>
  terrainNumbers: Map<string, number>
}

/** A level and a party, compiled once into the tables that its games share. */
export interface Mission extends Index {
  level: Level
  routes: Routes
  dice: DiceRules
  houseRules: Required<HouseRules>
  partySize: number
  start: number[]
  heroes: MissionHero[]
  types: MissionType[]
  /** Each enemy's listed type, by creature number less `heroCount`. A game's `typeOf` says what it is now. */
  enemies: MissionType[]
  statuses: MissionStatus[]
  terrain: Terrain[]
  tasks: {
    card: Task
    section: number
    isOpen: Test
    then?: Consequence
    onFailure?: Consequence
  }[]
  /** `every` is 0 for one that does not repeat. */
  events: { isDue: Test; every: number; delay: number; effects: Consequence }[]
  /** One for each of the level's. */
  objectives: Test[]
  /** Those of them that are no bonus. */
  needed: Test[]
  hasEffects: boolean
  /** If not, its games share their lists of statuses, terrain and so on, since nothing can change those. */
  usesFormat2: boolean
  found: FoundChoices
}

export type Standing = 'in-play' | 'in-reserve' | 'called'

/** Everything that changes in play. Lists are by creature, section, task, tracker or event number. */
export interface Game {
  readonly mission: Mission
  random: Random
  routes: Routes
  round: number
  roundsSurvived: number
  phase: Phase
  outcome: Outcome
  /** Set by a `lose` effect a moment before the outcome is. */
  ending: Ending | undefined
  /** The text of a `win` effect that has happened. */
  win: string | undefined
  section: number[]
  health: number[]
  standing: Standing[]
  /** How far each creature has come on its patrol. */
  waypoint: number[]
  /** How many creatures are in each section. */
  crowd: number[]
  /** A bit for each Hero who has moved, or acted, in this phase. */
  spent: number
  /** The uses left of each Hero's weapons and powers, or NOT_CARRIED. */
  left: number[]
  done: boolean[]
  trackers: number[]
  fired: boolean[]
  /** Each creature's count of each status. */
  statuses: number[]
  /** For each terrain, a 1 or a 0 for each section. */
  terrain: number[]
  /** Each enemy's type as it is now. */
  type: number[]
  /** Where each reserve arrives. */
  home: number[]
  /** How many more times than once each Hero may move, or act, in this phase. */
  extra: number[]
  /** For each delayed event that has been set off, the rounds survived at which it fires. Otherwise 0. */
  due: number[]
}

/** One action being resolved: the game, who is listening, and what the dice must say. */
export interface ActionContext {
  game: Game
  report?: Listener
  /** Leaves out what only tells the story, which statistics have no use for. */
  terse?: boolean
  /** Results to use in place of the dice, taken from the front. */
  forced?: string[]
  /** Receives each result, in the form that `forced` takes. */
  recorded?: string[]
  assume?: Assumptions
}

/** For looking ahead: says how each roll goes, and which entry is picked, with no dice thrown. */
export interface Assumptions {
  roll(pool: Pool): Result
  pick(entries: readonly string[]): number
}

/** A compiled condition or objective. `self` is the one whose tactic, task or effect it is in. */
export type Test = (game: Game, self?: number, target?: number) => boolean

/** Whom a list of effects is about, and their sections as it began. */
export interface Scope {
  self: number
  target: number
  here: number
  there: number
}

export const NO_SCOPE: Scope = { self: NO_ONE, target: NO_ONE, here: OFF_MAP, there: OFF_MAP }

export const scopeOf = ({ section }: Game, self: number, target = NO_ONE): Scope => ({
  self,
  target,
  here: section[self],
  there: target === NO_ONE ? OFF_MAP : section[target],
})

/** A compiled list of effects. */
export type Consequence = (context: ActionContext, scope: Scope) => void

/** Where an enemy goes, and why. A patrol's count moves on here. */
export type Mover = (game: Game, enemy: number, tactic: MissionTactic) => EnemyMove
