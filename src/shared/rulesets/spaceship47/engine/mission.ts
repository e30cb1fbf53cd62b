import type { DiceRules } from '../../../dice/roll'
import { compileBoard, sectionNumbers, type Board } from '../../../map/board'
import { Routes } from '../../../map/routes'
import { unique } from '../../../text'
import { abilitiesOf, diceRulesOf, enemyHealth, houseRulesOf } from '../defaults'
import type { Attack, EnemyType, Hero, HouseRules, Level, Task, Weapon } from '../schema'
import type { Move, Target } from '../script-schema'
import { compileCondition, type Test } from './conditions'
import { compileEffect, type Consequence } from './effects'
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

export interface MissionHero {
  card: Hero
  sureFooted: boolean
  scouting: boolean
  weapons: Weapon[]
  /** Where this Hero's weapons begin in a game's `used`. */
  firstWeapon: number
}

export interface MissionTactic {
  applies: Test
  move: Move
  /** The sections of a `goTo` or a patrol. */
  waypoints: number[]
  target: Target
  attack: Attack | undefined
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
      firstWeapon,
    }
  })
}

function compileType(type: EnemyType, index: Index): MissionEnemy {
  const { attacks = [], tactics = [] } = type
  return {
    type,
    tactics: [...tactics, {}].map(({ when, move = 'hold', target = 'nearest', attack }) => ({
      applies: compileCondition(when, index),
      move,
      waypoints: waypointsOf(move).map((id) => index.board.indexOf.get(id)!),
      target,
      attack: attack === undefined ? attacks[0] : attacks.find(({ name }) => name === attack),
    })),
  }
}

export function waypointsOf(move: Move): string[] {
  if (typeof move === 'string') return []
  return 'goTo' in move ? [move.goTo] : move.patrol
}
