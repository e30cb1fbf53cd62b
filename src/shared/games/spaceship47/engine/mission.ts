import { unique } from '../../../base/text'
import { compileBoard, sectionNumbers } from '../../../map/board'
import { Routes } from '../../../map/routes'
import {
  abilitiesOf,
  criticalDamage,
  defenceAgainst,
  diceRulesOf,
  enemyHealth,
  houseRulesOf,
} from '../model/defaults'
import { moveKindOf, waypointsOf } from '../model/move-kinds'
import type { EnemyType, Hero, Level, Tactic, Weapon } from '../model/schema'
import { WEAPON_TRAITS } from '../model/weapon-kinds'
import { compileCondition } from './conditions'
import { compileEffect } from './effects'
import { MOVERS } from './enemy-moves'
import type { Arm, Creature, Index, Mission, MissionEnemy, MissionHero } from './game'
import { compileObjective } from './objectives'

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
    destinations: [],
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
