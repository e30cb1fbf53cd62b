// What a list of effects is worth to the party just now, whatever sets it off. The unit is a round.
import { sectionNumbers } from '../../../../map/board'
import { NO_ONE, OFF_MAP, type Game, type Mission, type Scope } from '../../engine/game'
import {
  countOf,
  creaturesIn,
  hasRoom,
  hasTerrain,
  powerUsesLeft,
  sectionsWith,
  typeOf,
  usesLeft,
} from '../../engine/position'
import type { Change, ChangeOf } from '../../model/effect-kinds'
import type { EnemyType } from '../../model/schema'
import type { On, Where, Whom } from '../../model/whom'
import { BARRED, type Temperament } from '../bot'
import {
  COST_OF_A_REINFORCEMENT,
  RUIN,
  type Plot,
  type ScriptedChange,
  type Threshold,
} from './changes'
import { expectedDamage, type Estimates } from './estimates'

/** The rounds for which an enemy that is left alone goes on doing harm. */
const ROUNDS_OF_HARM = 5
const WORTH_OF_AN_ALLY = 5
const WORTH_OF_WINNING = 20
const COST_OF_A_HERO = 12
const COST_OF_LOSING = 200
/** Of being put somewhere, however far that is. */
const MOST_MOVED = 20

export interface Reading {
  game: Game
  plot: Plot
  estimates: Estimates
  temperament: Temperament
  enemies: readonly number[]
}

/** What the worth of a change depends on. */
export interface Position {
  at: Reading
  worthOfDefeating(enemy: number): number
  worthOfHurting(enemy: number, damage: number): number
  /** The fields that lead to where a Hero has to go. */
  headings(hero: number): readonly Float32Array[]
  /** Of one more move, or action, in this phase. */
  worthOfATurn(hero: number): number
}

/** For weighing things rounds ahead. The party must defeat those that are `isWanted`. */
export function longView(
  at: Reading,
  isWanted: (enemy: number) => boolean = () => false,
  headings: Position['headings'] = () => [],
): Position {
  const worthOfDefeating = (enemy: number) =>
    at.estimates.threat[enemy] * ROUNDS_OF_HARM * at.temperament.caution +
    (isWanted(enemy) ? at.game.health[enemy] : 0)
  return {
    at,
    worthOfDefeating,
    worthOfHurting: (enemy, damage) =>
      worthOfDefeating(enemy) * Math.min(1, damage / at.game.health[enemy]),
    headings,
    worthOfATurn: () => 1,
  }
}

export function worthOf(
  changes: readonly ScriptedChange[],
  position: Position,
  scope: Scope,
): number {
  let sum = 0
  for (const change of changes) {
    if (change.holds && !change.holds(position.at.game, scope.self, scope.target)) continue
    const worth = WORTHS[change.kind] as Worth<Change>
    sum += (change.chance ?? 1) * worth(change, position, scope)
  }
  return sum
}

type Worth<Of> = (change: Of, position: Position, scope: Scope) => number

const WORTHS: { [Kind in Change['kind']]: Worth<ChangeOf<Kind>> } = {
  story: () => 0,
  // An open door is worth the way that it saves, which errands.ts works out for each Hero.
  link: () => 0,
  win: () => WORTH_OF_WINNING,
  loss: () => -RUIN,
  wave: () => -COST_OF_A_REINFORCEMENT,
  call(change, { at: { game, enemies }, worthOfDefeating }) {
    const creature = game.mission.creatureNumbers.get(change.creature)
    if (creature === undefined || game.standing[creature] !== 'in-reserve') return 0
    if (creature >= game.mission.heroCount) return -worthOfDefeating(creature)
    return enemies.length > 0 ? WORTH_OF_AN_ALLY : 0
  },
  defeat(change, { at: { game }, worthOfDefeating }) {
    const creature = game.mission.creatureNumbers.get(change.creature)
    if (creature === undefined || game.health[creature] === 0) return 0
    return creature < game.mission.heroCount ? -BARRED : worthOfDefeating(creature)
  },
  damage: forEach(({ amount }, position, creature) => worthOfDamage(position, creature, amount)),
  healing: forEach(({ amount, whom }, { at, worthOfHurting }, creature) => {
    const { creatures, heroCount } = at.game.mission
    const health = at.game.health[creature]
    const gain = Math.min(amount, creatures[creature].health - health)
    if (creature < heroCount) return costOfWound(at, creature, gain, health + gain)
    return whom.on ? -worthOfHurting(creature, gain) : 0
  }),
  status: forEach(({ status: name, count }, position, creature) => {
    const status = position.at.game.mission.statusNumbers.get(name)!
    const held = countOf(position.at.game, creature, status)
    const worthAt = (count: number) => worthOfStatus(position, creature, status, count)
    return worthAt(held + count) - worthAt(held)
  }),
  cure: forEach(({ statuses }, position, creature) =>
    sumOf(statuses, (name) => {
      const status = position.at.game.mission.statusNumbers.get(name)!
      return -worthOfStatus(position, creature, status, countOf(position.at.game, creature, status))
    }),
  ),
  move: forEach(({ section }, { at: { game }, headings }, hero, { self, here }) => {
    const to = game.mission.board.indexOf.get(section)!
    if (hero >= game.mission.heroCount || !hasRoom(game, to)) return 0
    const from = hero === self ? here : game.section[hero]
    const gains = headings(hero).map((field) => field[from] - field[to] || 0)
    return gains.length > 0 ? clamped(Math.max(...gains), MOST_MOVED) : 0
  }),
  gift: forEach(({ equipment }, position, hero) =>
    hero < position.at.game.mission.heroCount ? worthOfGift(position, hero, equipment) : 0,
  ),
  type: forEach(({ type }, { at: { game }, worthOfDefeating }, enemy) => {
    const { heroCount, typeNumbers, types } = game.mission
    if (enemy < heroCount) return 0
    const before = mightOf(typeOf(game, enemy).type)
    const after = mightOf(types[typeNumbers.get(type)!].type)
    return (worthOfDefeating(enemy) * (before - after)) / Math.max(1, before, after)
  }),
  extra: forEach(({ count }, { at, worthOfATurn }, hero) =>
    hero < at.game.mission.heroCount ? count * worthOfATurn(hero) : 0,
  ),
  terrain({ terrain: name, sections, isPlaced }, position, scope) {
    const { game } = position.at
    const terrain = game.mission.terrainNumbers.get(name)!
    return sumOf(sectionsOf(game.mission, sections, scope), (section) =>
      hasTerrain(game, terrain, section) === isPlaced
        ? 0
        : worthOfTerrain(position, terrain, section, isPlaced),
    )
  },
  tracker({ tracker: name, add }, { at }, { self }) {
    const tracker = at.game.mission.trackerNumbers.get(name)!
    const { limit, perRound } = at.game.mission.level.trackers[tracker]
    const value = at.game.trackers[tracker]
    if (self !== NO_ONE && limit && value + add >= limit) return -RUIN
    const nearer = costOfRising(at.plot, 'tracker', name, value, add)
    if (!limit || !perRound) return -nearer
    // Winding a clock back is wasted until it has run that far.
    const isEarly = value + perRound < Math.min(-add, limit - 1)
    return (isEarly ? 0 : (-2 * add) / perRound) - nearer
  },
}

const sumOf = <Item>(items: readonly Item[], worth: (item: Item) => number) =>
  items.reduce((sum, it) => sum + worth(it), 0)

const clamped = (value: number, most: number) => Math.max(-most, Math.min(most, value))

const mightOf = ({ attacks = [] }: EnemyType) =>
  Math.max(0, ...attacks.map(({ damage, strength }) => damage * strength))

function sectionsOf({ board }: Mission, where: Where = [], { here, there }: Scope): number[] {
  if (Array.isArray(where)) return sectionNumbers(board, where)
  return [where === 'here' ? here : there].filter((it) => it !== OFF_MAP)
}

export function heroesOnMap({ mission, section }: Game): number[] {
  const heroes: number[] = []
  for (let hero = 0; hero < mission.heroCount; hero++)
    if (section[hero] !== OFF_MAP) heroes.push(hero)
  return heroes
}

export function isAmong(mission: Mission, on: On, creature: number, scope: Scope): boolean {
  if (Array.isArray(on)) return on.includes(mission.creatures[creature].name)
  if (on === 'self' || on === 'target') return creature === scope[on]
  return creature < mission.heroCount === (on === 'heroes')
}

/** The worth of a change to creatures, from its worth for one of them. */
function forEach<Of extends { whom: Whom }>(
  worth: (change: Of, position: Position, creature: number, scope: Scope) => number,
): Worth<Of> {
  return (change, position, scope) => {
    const { enemies, game } = position.at
    const { on, sections: where } = change.whom
    const sections = on ? [] : sectionsOf(game.mission, where, scope)
    let sum = 0
    function add(creature: number): void {
      const section = creature === scope.self ? scope.here : game.section[creature]
      if (section === OFF_MAP) return
      if (on ? isAmong(game.mission, on, creature, scope) : sections.includes(section))
        sum += worth(change, position, creature, scope)
    }
    // Heroes can step in and out of an event's sections, so for them those are hazards instead.
    if (on || scope.self !== NO_ONE) heroesOnMap(game).forEach(add)
    enemies.forEach(add)
    return sum
  }
}

export function costOfWound(
  { estimates, game, temperament }: Reading,
  hero: number,
  damage: number,
  health = game.health[hero],
): number {
  const isLast = game.health.every(
    (left, other) => other === hero || other >= game.mission.partySize || left === 0,
  )
  const whole = estimates.isPrecious[hero] || isLast ? COST_OF_LOSING : COST_OF_A_HERO
  return damage >= health
    ? whole
    : (1 + temperament.caution) * Math.min(whole, 20) * (damage / health) * 0.35
}

export const worthOfDamage = (position: Position, creature: number, damage: number): number =>
  creature < position.at.game.mission.heroCount
    ? -costOfWound(position.at, creature, damage)
    : position.worthOfHurting(creature, damage)

/** Of a creature's having that count of a status, rather than none. */
export function worthOfStatus(
  position: Position,
  creature: number,
  status: number,
  count: number,
): number {
  if (count === 0) return 0
  const { enemies, estimates, game } = position.at
  const { lasts, resist, vulnerable, damageType, aimed, damage, noMove, noAction } =
    game.mission.statuses[status]
  const turns = lasts === 'always' ? ROUNDS_OF_HARM : Math.min(count, ROUNDS_OF_HARM)
  const suffering = worthOfDamage(position, creature, damage * turns)
  const perHit = (damageType ? 0.5 : 1) * clamped(vulnerable - resist, 2)
  if (creature < game.mission.heroCount) {
    const point = Math.min(3, costOfWound(position.at, creature, 1))
    const inAFight = enemies.length > 0 ? 0.3 * Number(aimed) - 0.5 * perHit * point : 0
    return suffering + turns * (inAFight - Number(noAction) - 0.7 * Number(noMove))
  }
  const whole = position.worthOfDefeating(creature)
  const isHeld = noMove && !estimates.holders.includes(creature)
  const idleness =
    Math.min(estimates.threat[creature], whole / 4) * (Number(noAction) + 0.3 * Number(isHeld))
  const weakness = perHit * position.worthOfHurting(creature, 1)
  return clamped(0.8 * suffering + turns * (idleness + weakness), 0.9 * whole)
}

function worthOfGift({ at, worthOfDefeating }: Position, hero: number, name: string): number {
  const { enemies, estimates, game, plot } = at
  const { arms, powers, weapons } = game.mission.heroes[hero]
  const slot = weapons.findIndex((it) => it.name === name)
  if (slot < 0) {
    const power = powers.findIndex(({ card }) => card.name === name)
    const { uses = Infinity, then } = powers[power].card
    // One that is given by using it would only go from hand to hand.
    const isPassedOn = plot
      .changesIn(then)
      .some((it) => it.kind === 'gift' && it.equipment === name)
    return Number(!isPassedOn && powerUsesLeft(game, hero, power) < uses)
  }
  const uses = arms[slot].uses - Math.max(0, usesLeft(game, hero, slot))
  if (!(uses > 0)) return 0
  const gains = enemies.map((enemy) => {
    const damage = arms.map((_, it) => expectedDamage(estimates, hero, it, enemy))
    const usual = Math.max(0, ...damage.filter((_, it) => usesLeft(game, hero, it) === Infinity))
    if (damage[slot] <= usual) return 0
    const share = Math.min(1, (uses * damage[slot]) / game.health[enemy])
    return worthOfDefeating(enemy) * (1 - usual / damage[slot]) * share
  })
  return Math.max(0, ...gains)
}

/** Of placing a terrain on a section, or of taking it off. */
export function worthOfTerrain(
  position: Position,
  terrain: number,
  section: number,
  isPlaced: boolean,
): number {
  const { enemies, estimates, game, plot } = position.at
  const { name, cover, damage = 0, spreads, trap = 0 } = game.mission.terrain[terrain]
  const heroes = heroesOnMap(game)
  const isBeside = (creature: number) =>
    game.routes.exits(game.section[creature]).some(({ to }) => to === section)
  const isNextStep = (hero: number) =>
    isBeside(hero) && position.headings(hero).some((it) => it[section] < it[game.section[hero]])
  const inside = creaturesIn(game, [section]).filter(
    (it) => heroes.includes(it) || enemies.includes(it),
  )
  const gap = (from: number) =>
    Math.min(...heroes.map((it) => game.routes.distancesTo(game.section[it], 'agile')[from]))
  const comers = enemies.filter(
    (it) => !estimates.holders.includes(it) && isBeside(it) && gap(section) < gap(game.section[it]),
  )
  const worth =
    sumOf(inside, (it) => worthOfDamage(position, it, damage)) +
    0.7 * sumOf(heroes.filter(isNextStep), (it) => worthOfDamage(position, it, damage)) +
    0.8 * Math.max(0, ...comers.map((it) => position.worthOfHurting(it, trap))) +
    (cover && enemies.length > 0 ? sumOf(inside, (it) => (heroes.includes(it) ? 0.3 : -0.3)) : 0) -
    (spreads && damage > 0 ? 0.4 : 0)
  const [count, add] = [sectionsWith(game, terrain).length, isPlaced ? 1 : -1]
  return add * worth - costOfRising(plot, 'terrain', name, count, add)
}

/** Each step towards a threshold costs more than the last. One that has been reached is past helping. */
function costOfRising(
  { thresholds }: Plot,
  kind: Threshold['kind'],
  name: string,
  value: number,
  add: number,
): number {
  return sumOf(thresholds, (it) => {
    if (it.kind !== kind || it.name !== name || value >= it.atLeast) return 0
    const costAt = (value: number) => it.cost * Math.min(1, Math.max(0, value) / it.atLeast) ** 2
    return costAt(value + add) - costAt(value)
  })
}
