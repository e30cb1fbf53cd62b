import { unique } from '../../../base/lists'
import { compileBoard, sectionNumbers } from '../../../map/board'
import { Routes } from '../../../map/routes'
import {
  abilitiesOf,
  damageTypeOf,
  criticalDamage,
  defenceAgainst,
  diceRulesOf,
  enemyHealth,
  houseRulesOf,
} from '../model/defaults'
import { changesOf } from '../model/effect-kinds'
import { formatOf } from '../model/format-2'
import { moveKindOf, quarryOf, waypointsOf } from '../model/move-kinds'
import type { Attack, EnemyType, Hero, Level, Status, Tactic, Weapon } from '../model/schema'
import { effectsOf } from '../model/scripts'
import { WEAPON_TRAITS } from '../model/weapon-kinds'
import { compileCondition } from './conditions'
import { compileEffects, compileIfAny } from './effects'
import { MOVERS } from './enemies/moves'
import { FoundChoices } from './found-choices'
import {
  NO_ONE,
  type Arm,
  type Blow,
  type Creature,
  type Index,
  type Mission,
  type MissionHero,
  type MissionStatus,
  type MissionTactic,
  type MissionType,
} from './game'
import { compileObjective } from './objectives'

const numbered = (items: readonly { name: string }[]) =>
  new Map(items.map(({ name }, number) => [name, number]))

/** The level must have nothing that blocks play: see `blockers`. */
export function compileMission(level: Level, partyNames?: readonly string[]): Mission {
  const board = compileBoard(level.map)
  const place = (id: string) => board.indexOf.get(id)!
  const party = level.heroes.filter((hero) => !partyNames || partyNames.includes(hero.name))
  const enemies = level.enemies.filter((enemy) => (enemy.minHeroes ?? 1) <= party.length)
  const { statuses = [], terrain = [] } = level
  const typeNumbers = numbered(level.enemyTypes)
  const countsOf = (owner: Hero | EnemyType) =>
    statuses.map(({ name }) => Number(!!owner.statuses?.includes(name)))

  const creatures: Creature[] = [
    ...party.map((hero) => heroCreature(hero, undefined, false, countsOf(hero))),
    ...level.allies.map((it) =>
      heroCreature(it, place(it.section), it.reserve ?? false, countsOf(it)),
    ),
    ...enemies.map(({ name, section, reserve = false, route = [], ...enemy }) => {
      const type = typeNumbers.get(enemy.type)!
      const card = level.enemyTypes[type]
      const [{ fortitude, reflex, will }, health] = [card, enemyHealth(card, party.length)]
      return {
        name,
        health,
        home: place(section),
        reserve,
        fortitude,
        reflex,
        will,
        type,
        route: route.map(place),
        counts: countsOf(card),
      }
    }),
  ]
  const index: Index = {
    board,
    creatures,
    heroCount: party.length + level.allies.length,
    creatureNumbers: numbered(creatures),
    taskNumbers: numbered(level.tasks),
    trackerNumbers: numbered(level.trackers),
    typeNumbers,
    statusNumbers: numbered(statuses),
    terrainNumbers: numbered(terrain),
  }
  const types = level.enemyTypes.map((type) => compileType(type, index))
  const objectives = level.objectives.map((objective) => compileObjective(objective, index))

  // With `index` spread here, games measured 3% slower.
  return {
    board,
    creatures,
    heroCount: index.heroCount,
    creatureNumbers: index.creatureNumbers,
    taskNumbers: index.taskNumbers,
    trackerNumbers: index.trackerNumbers,
    typeNumbers,
    statusNumbers: index.statusNumbers,
    terrainNumbers: index.terrainNumbers,
    level,
    routes: new Routes(board),
    dice: diceRulesOf(level),
    houseRules: houseRulesOf(level),
    partySize: party.length,
    start: sectionNumbers(board, level.start),
    heroes: compileHeroes([...party, ...level.allies], level, index),
    types,
    enemies: enemies.map(({ type }) => types[typeNumbers.get(type)!]),
    statuses: statuses.map(compileStatus),
    terrain,
    tasks: level.tasks.map((card) => ({
      card,
      section: place(card.section),
      isOpen: compileCondition(card.when, index),
      then: compileIfAny(card.then, index),
      onFailure: compileIfAny(card.onFailure, index),
    })),
    events: level.events.map(({ when, then, repeat, every = 1, delay = 0 }) => ({
      isDue: compileCondition(when, index),
      every: repeat ? every : 0,
      delay,
      effects: compileEffects(then, index),
    })),
    objectives,
    needed: objectives.filter((_, at) => !level.objectives[at].bonus),
    hasEffects: level.events.length > 0 || effectsOf(level).length > 0,
    usesFormat2: formatOf(level) > 1,
    found: new FoundChoices(),
  }
}

function heroCreature(
  hero: Hero,
  home: number | undefined,
  reserve: boolean,
  counts: number[],
): Creature {
  const { name, health, physique, vision, intelligence } = hero
  return {
    name,
    health,
    home,
    reserve,
    fortitude: physique,
    reflex: vision,
    will: intelligence,
    type: undefined,
    route: [],
    counts,
  }
}

function compileStatus(status: Status): MissionStatus {
  const { name, lasts = 'always', resist = 0, vulnerable = 0, damage = 0 } = status
  const { aimed = false, noMove = false, noAction = false } = status
  return {
    name,
    lasts,
    resist,
    vulnerable,
    damageType: damageTypeOf(status),
    aimed,
    damage,
    noMove,
    noAction,
  }
}

const compileBlow = (card: Weapon | Attack | undefined, index: Index): Blow => ({
  damageType: card && damageTypeOf(card),
  onHit: compileIfAny(card?.onHit, index),
})

function compileHeroes(cards: Hero[], level: Level, index: Index): MissionHero[] {
  const gifts = changesOf(effectsOf(level)).flatMap((it) =>
    it.kind === 'gift' ? it.equipment : [],
  )
  function listOf<Card extends { name: string }>(all: Card[] = []) {
    const byName = new Map(all.map((card) => [card.name, card]))
    return (own: string[] = []) =>
      unique([...own, ...gifts]).flatMap((name) => byName.get(name) ?? [])
  }
  const [weaponsOf, powersOf] = [listOf(level.weapons), listOf(level.powers)]
  let carried = 0
  return cards.map((card) => {
    const abilities = abilitiesOf(card)
    const [weapons, powers, firstWeapon] = [weaponsOf(card.weapons), powersOf(card.powers), carried]
    carried += weapons.length + powers.length
    return {
      card,
      sureFooted: abilities.includes('sure-footed'),
      scouting: abilities.includes('scouting'),
      weapons,
      arms: weapons.map((weapon) => compileArm(weapon, card, index)),
      powers: powers.map((card) => ({
        card,
        then: compileEffects(card.then, index),
        critical: card.critical && compileEffects(card.critical, index),
      })),
      firstWeapon,
      firstPower: firstWeapon + weapons.length,
    }
  })
}

function compileArm(weapon: Weapon, hero: Hero, index: Index): Arm {
  const { aim, reach } = WEAPON_TRAITS[weapon.kind]
  const { damageType, onHit } = compileBlow(weapon, index)
  return {
    aim,
    reach,
    uses: weapon.uses ?? Infinity,
    black: hero[weapon.attribute],
    against: defenceAgainst(weapon),
    damage: weapon.damage,
    critical: criticalDamage(weapon),
    damageType,
    onHit,
    onUse: compileIfAny(weapon.onUse, index),
  }
}

function compileType(type: EnemyType, index: Index): MissionType {
  const { attacks = [], tactics = [] } = type
  function compileTactic({
    when,
    chance = 0,
    move,
    target = 'nearest',
    then,
    ...tactic
  }: Tactic): MissionTactic {
    const attack =
      tactic.attack === undefined
        ? attacks.at(0)
        : attacks.find(({ name }) => name === tactic.attack)
    const [{ damageType, onHit }, quarry] = [compileBlow(attack, index), quarryOf(move)]
    return {
      applies: compileCondition(when, index),
      chance,
      move: moveKindOf(move),
      mover: MOVERS[moveKindOf(move)],
      waypoints:
        move === 'patrol' ? undefined : waypointsOf(move).map((id) => index.board.indexOf.get(id)!),
      quarry: quarry === undefined ? NO_ONE : (index.creatureNumbers.get(quarry) ?? NO_ONE),
      target,
      attack,
      reach: attack && WEAPON_TRAITS[attack.kind].reach,
      damageType,
      onHit,
      then: compileIfAny(then, index),
    }
  }
  return { type, tactics: [...tactics, {}].map(compileTactic) }
}
