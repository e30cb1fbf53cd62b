import type { DiceRules } from '../../../base/dice/roll'
import { unique } from '../../../base/text'
import { compileBoard, sectionNumbers, type Board } from '../../../map/board'
import { Routes } from '../../../map/routes'
import {
  abilitiesOf,
  criticalDamage,
  defenceAgainst,
  diceRulesOf,
  enemyHealth,
  houseRulesOf,
} from '../model/defaults'
import { moveKindOf, waypointsOf, type MoveKind } from '../model/move-kinds'
import type {
  Attack,
  Defence,
  EnemyType,
  Hero,
  HouseRules,
  Level,
  Task,
  Weapon,
} from '../model/schema'
import type { Tactic, Target } from '../model/script-schema'
import { WEAPON_TRAITS, type Aim, type Reach } from '../model/weapon-kinds'
import { compileCondition, type Test } from './conditions'
import { compileEffect, type Consequence } from './effects'
import { MOVERS, type Mover } from './enemy-moves'
import { compileObjective } from './objectives'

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
}

const numbered = (items: readonly { name: string }[]) =>
  new Map(items.map(({ name }, number) => [name, number]))

/** The level must have nothing that blocks play: see `blockers`. */
export function compileMission(level: Level, partyNames?: readonly string[]): Mission {
  const board = compileBoard(level.map)
  const place = (id: string) => board.indexOf.get(id)!
  const party = level.heroes.filter((hero) => !partyNames || partyNames.includes(hero.name))
  const types = new Map(level.enemyTypes.map((type) => [type.name, type]))
  const enemies = level.enemies.filter((enemy) => (enemy.minHeroes ?? 1) <= party.length)

  const creatures: Creature[] = [
    ...party.map((hero) => heroCreature(hero, undefined, false)),
    ...level.allies.map((ally) => heroCreature(ally, place(ally.section), ally.reserve ?? false)),
    ...enemies.map(({ name, type, section, reserve = false }) => {
      const { fortitude, reflex, will } = types.get(type)!
      const health = enemyHealth(types.get(type)!, party.length)
      return { name, health, home: place(section), reserve, fortitude, reflex, will }
    }),
  ]
  const index: Index = {
    board,
    creatures,
    heroCount: party.length + level.allies.length,
    creatureNumbers: numbered(creatures),
    taskNumbers: numbered(level.tasks),
    trackerNumbers: numbered(level.trackers),
  }
  const compiledTypes = new Map(
    level.enemyTypes.map((type) => [type.name, compileType(type, index)]),
  )

  // With `index` spread here, games measured 3% slower.
  return {
    board,
    creatures,
    heroCount: index.heroCount,
    creatureNumbers: index.creatureNumbers,
    taskNumbers: index.taskNumbers,
    trackerNumbers: index.trackerNumbers,
    level,
    routes: new Routes(board),
    dice: diceRulesOf(level),
    houseRules: houseRulesOf(level),
    partySize: party.length,
    start: sectionNumbers(board, level.start),
    heroes: compileHeroes([...party, ...level.allies], level.weapons),
    enemies: enemies.map((enemy) => compiledTypes.get(enemy.type)!),
    tasks: level.tasks.map((card) => ({
      card,
      section: place(card.section),
      isOpen: compileCondition(card.when, index),
    })),
    events: level.events.map((event) => ({
      isDue: compileCondition(event.when, index),
      repeats: event.repeat ?? false,
      effects: event.then.map((effect) => compileEffect(effect, index)),
    })),
    objectives: level.objectives.map((objective) => compileObjective(objective, index)),
  }
}

function heroCreature(hero: Hero, home: number | undefined, reserve: boolean): Creature {
  const { name, health, physique, vision, intelligence } = hero
  return { name, health, home, reserve, fortitude: physique, reflex: vision, will: intelligence }
}

function compileHeroes(cards: Hero[], armoury: Weapon[]): MissionHero[] {
  const byName = new Map(armoury.map((weapon) => [weapon.name, weapon]))
  let carried = 0
  return cards.map((card) => {
    const abilities = abilitiesOf(card)
    const weapons = unique(card.weapons ?? []).map((name) => byName.get(name)!)
    const firstWeapon = carried
    carried += weapons.length
    return {
      card,
      sureFooted: abilities.includes('sure-footed'),
      scouting: abilities.includes('scouting'),
      weapons,
      arms: weapons.map((weapon) => compileArm(weapon, card)),
      firstWeapon,
    }
  })
}

function compileArm(weapon: Weapon, hero: Hero): Arm {
  const { aim, reach } = WEAPON_TRAITS[weapon.kind]
  return {
    aim,
    reach,
    uses: weapon.uses ?? Infinity,
    black: hero[weapon.attribute],
    against: defenceAgainst(weapon),
    damage: weapon.damage,
    critical: criticalDamage(weapon),
  }
}

function compileType(type: EnemyType, index: Index): MissionEnemy {
  const { attacks = [], tactics = [] } = type
  const compileTactic = ({ when, move, target = 'nearest', attack: named }: Tactic) => {
    const attack = named === undefined ? attacks.at(0) : attacks.find(({ name }) => name === named)
    return {
      applies: compileCondition(when, index),
      move: moveKindOf(move),
      mover: MOVERS[moveKindOf(move)],
      waypoints: waypointsOf(move).map((id) => index.board.indexOf.get(id)!),
      target,
      attack,
      reach: attack && WEAPON_TRAITS[attack.kind].reach,
    }
  }
  return { type, tactics: [...tactics, {}].map(compileTactic) }
}
