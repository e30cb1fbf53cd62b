// A mission, which its games share, and the state of one game. Each refers to the other.
import type { Random } from '../../../base/dice/random'
import type { DiceRules } from '../../../base/dice/roll'
import type { Board } from '../../../map/board'
import { NO_ROUTE, type Routes, type Travel } from '../../../map/routes'
import type { Outcome } from '../../../play/rules'
import type { MoveKind } from '../model/move-kinds'
import type {
  Attack,
  Defence,
  EnemyType,
  Hero,
  HouseRules,
  Level,
  Target,
  Task,
  Weapon,
} from '../model/schema'
import type { Aim, Reach } from '../model/weapon-kinds'
import type { Ending, EnemyMove, Listener, Phase } from './events'

export const OFF_MAP = -1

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
}

/** A weapon in one Hero's hands. Unlike cards, these all have one shape, which keeps games fast. */
export interface Arm {
  aim: Aim
  reach: Reach
  uses: number
  /** The Hero's dice. */
  black: number
  against: Defence
  damage: number
  critical: number
}

export interface MissionHero {
  card: Hero
  sureFooted: boolean
  scouting: boolean
  weapons: Weapon[]
  /** One for each of `weapons`. */
  arms: Arm[]
  /** Where this Hero's weapons begin in a game's `used`. */
  firstWeapon: number
}

export interface MissionTactic {
  applies: Test
  move: MoveKind
  mover: Mover
  /** The sections of a routed move. */
  waypoints: number[]
  target: Target
  attack: Attack | undefined
  /** The attack's. */
  reach: Reach | undefined
}

export interface MissionEnemy {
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
  /** By creature number, less `heroCount`. */
  enemies: MissionEnemy[]
  tasks: { card: Task; section: number; isOpen: Test }[]
  events: { isDue: Test; repeats: boolean; effects: Consequence[] }[]
  objectives: Test[]
  /** Written over at each move that is picked, since making a list each time slows the bots. */
  destinations: number[]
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
  section: number[]
  health: number[]
  standing: Standing[]
  /** How far each creature has come on its patrol. */
  waypoint: number[]
  /** How many creatures are in each section. */
  crowd: number[]
  /** A bit for each Hero who has moved, or acted, in this phase. */
  spent: number
  /** How often each carried weapon has been used. */
  used: number[]
  done: boolean[]
  trackers: number[]
  fired: boolean[]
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
}

/** A compiled condition or objective. `enemy` is the one whose tactic is being tested. */
export type Test = (game: Game, enemy?: number) => boolean

/** A compiled effect. */
export type Consequence = (context: ActionContext) => void

/** Where an enemy goes, and why. A patrol's count moves on here. */
export type Mover = (game: Game, enemy: number, tactic: MissionTactic) => EnemyMove

/** Written out in the order of `Game`, so that every game has one shape and the engine stays fast. */
export function copyGame(game: Game): Game {
  return {
    mission: game.mission,
    random: game.random.copy(),
    routes: game.routes,
    round: game.round,
    roundsSurvived: game.roundsSurvived,
    phase: game.phase,
    outcome: game.outcome,
    ending: game.ending,
    section: game.section.slice(),
    health: game.health.slice(),
    standing: game.standing.slice(),
    waypoint: game.waypoint.slice(),
    crowd: game.crowd.slice(),
    spent: game.spent,
    used: game.used.slice(),
    done: game.done.slice(),
    trackers: game.trackers.slice(),
    fired: game.fired.slice(),
  }
}

export function hasRoom(game: Game, section: number): boolean {
  return game.crowd[section] < game.mission.board.spaces[section]
}

/** Puts a creature in a section, or OFF_MAP. */
export function put(game: Game, creature: number, section: number): void {
  const from = game.section[creature]
  if (from !== OFF_MAP) game.crowd[from]--
  if (section !== OFF_MAP) game.crowd[section]++
  game.section[creature] = section
}

export const isSpent = (game: Game, hero: number): boolean => (game.spent & (1 << hero)) !== 0

/** Heroes in order, then enemies in order. No section may be given twice. */
export function creaturesIn(game: Game, sections: readonly number[]): number[] {
  const creatures: number[] = []
  for (let creature = 0; creature < game.section.length; creature++) {
    for (let index = 0; index < sections.length; index++) {
      if (sections[index] === game.section[creature]) creatures.push(creature)
    }
  }
  return creatures
}

export function enemiesOnMap(game: Game): number {
  let count = 0
  for (let enemy = game.mission.heroCount; enemy < game.section.length; enemy++) {
    if (game.section[enemy] !== OFF_MAP) count++
  }
  return count
}

export function usesLeft(game: Game, hero: number, weapon: number): number {
  const { arms, firstWeapon } = game.mission.heroes[hero]
  return arms[weapon].uses - game.used[firstWeapon + weapon]
}

export function travelOf({ mission }: Game, enemy: number): Travel {
  return mission.enemies[enemy - mission.heroCount].type.agile ? 'agile' : 'plain'
}

export function distanceToHeroes(game: Game, from: number, travel: Travel): number {
  let least = NO_ROUTE
  for (let hero = 0; hero < game.mission.heroCount; hero++) {
    const section = game.section[hero]
    if (section !== OFF_MAP) least = Math.min(least, game.routes.distancesTo(section, travel)[from])
  }
  return least
}
