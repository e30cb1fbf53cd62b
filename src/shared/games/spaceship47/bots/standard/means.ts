// Which changes would serve an end, whom they must reach, and how a task or a power must be used for that.
import { sectionNumbers } from '../../../../map/board'
import { NO_ONE, NO_SCOPE, OFF_MAP, type Game } from '../../engine/game'
import {
  countOf,
  distanceToHeroes,
  hasTerrain,
  powerUsesLeft,
  usesLeft,
} from '../../engine/position'
import type { Clauses } from '../../model/condition-kinds'
import type { Change } from '../../model/effect-kinds'
import type { Power } from '../../model/schema'
import type { On, Whom } from '../../model/whom'
import type { ScriptedChange } from './changes'
import { expectedDamage } from './estimates'
import { ANYONE, isFor, slotOf, type Goal } from './goals'
import type { Situation } from './situation'
import { heroesOnMap, isAmong } from './worth'

/** Of the sections whose terrain could change, only so many of the nearest are thought about. */
const MOST_SECTIONS = 6

/** One from each list will do, and anything where there is no list. */
export interface Use {
  /** A bit for each Hero who could be self. */
  who: number
  here?: readonly number[]
  targets?: readonly number[]
  there?: readonly number[]
}

export const ANY_USE: Use = { who: ANYONE }

export const bitsOf = (heroes: readonly number[]): number =>
  heroes.reduce((bits, hero) => bits | (1 << hero), 0)

/** `about` is creatures on the map, or sections for a change of terrain. Undefined if it reaches none. */
export function useFor(game: Game, change: Change, about: readonly number[]): Use | undefined {
  const { mission } = game
  const isTerrain = change.kind === 'terrain'
  const { on, sections = [] }: Whom = 'whom' in change ? change.whom : isTerrain ? change : {}
  const heroes = isTerrain ? [] : about.filter((it) => it < mission.heroCount)
  const places = isTerrain ? about : about.map((it) => game.section[it])

  if (on === 'target') return { who: ANYONE, targets: about }
  if (on === 'self') return heroes.length > 0 ? { who: bitsOf(heroes) } : undefined
  if (on) return about.some((it) => isAmong(mission, on, it, NO_SCOPE)) ? ANY_USE : undefined
  if (sections === 'target') return { who: ANYONE, there: places }
  if (heroes.length > 0) return { who: bitsOf(heroes) }
  if (sections === 'here') return { who: ANYONE, here: places }
  return sectionNumbers(mission.board, sections).some((it) => places.includes(it))
    ? ANY_USE
    : undefined
}

function sectionsThatReach({ routes }: Game, { reach = 'targetable' }: Power, to: number) {
  if (reach === 'own') return [to]
  const afar = reach === 'joined' ? [] : [...routes.board.ids.keys()]
  const near = routes.withJoined(to)
  return [...near, ...afar.filter((from) => !near.includes(from) && routes.canTarget(from, to))]
}

/** Each way to use one of the level's powers so. None if no one who would do has it. */
export function powerGoals(at: Situation, subject: number, use: Use): Goal[] {
  const { game, mission } = at
  const card = mission.level.powers![subject]
  const heroes = heroesOnMap(game)
  const users = heroes.filter((hero) => {
    const slot = slotOf(game, hero, subject)
    return isFor(use.who, hero) && slot >= 0 && powerUsesLeft(game, hero, slot) > 0
  })
  const goal = (who: number, aim: number, sections: readonly number[]): Goal => ({
    kind: 'power',
    subject,
    place: at.place(use.here ?? sections),
    who,
    aim,
  })
  const aimed = (aim: number, section: number) =>
    goal(bitsOf(users), aim, sectionsThatReach(game, card, section))

  if (users.length === 0) return []
  if (card.aim === 'hero' || card.aim === 'enemy') {
    return (card.aim === 'hero' ? heroes : at.enemies)
      .filter((it) => use.targets?.includes(it) ?? use.there?.includes(game.section[it]) ?? true)
      .map((it) => aimed(it, game.section[it]))
  }
  if (use.there) return use.there.map((section) => aimed(section, section))
  return users.map((hero) => goal(1 << hero, NO_ONE, [game.section[hero]]))
}

/** The weapons that could hurt an enemy, once for each Hero on the map who has one or could get it. */
export const weaponsAgainst = ({ estimates, game, mission }: Situation, enemy: number) =>
  heroesOnMap(game).flatMap((hero) =>
    mission.heroes[hero].weapons.flatMap(({ name }, slot) =>
      expectedDamage(estimates, hero, slot, enemy) > 0
        ? { name, isCarried: usesLeft(game, hero, slot) > 0 }
        : [],
    ),
  )

/** The changes that would hurt an enemy in spite of its armour, or lay it open. */
export function changesAgainst(
  { game, mission, plot }: Situation,
  enemy: number,
): ScriptedChange[] {
  const statusOf = (name: string) => {
    const status = mission.statusNumbers.get(name)!
    return { ...mission.statuses[status], isHeld: countOf(game, enemy, status) > 0 }
  }
  return [
    ...plot
      .all('cure')
      .filter(({ statuses }) => statuses.map(statusOf).some((it) => it.isHeld && it.resist > 0)),
    ...plot.all('status').filter(({ status }) => {
      const { isHeld, vulnerable, damage } = statusOf(status)
      return !isHeld && vulnerable + damage > 0
    }),
    ...plot.all('damage'),
  ]
}

export const terrainChanges = ({ mission, plot }: Situation, terrain: number, isPlaced: boolean) =>
  plot
    .all('terrain')
    .filter((it) => it.terrain === mission.terrain[terrain].name && it.isPlaced === isPlaced)

/** Those of a group who have a status, and those who do not. Self is any Hero. */
export function withStatus(game: Game, { name, on }: Clauses['status']) {
  const { mission, section } = game
  const group: On = on === 'self' ? 'heroes' : on
  const members = [...section.keys()].filter(
    (it) => section[it] !== OFF_MAP && isAmong(mission, group, it, NO_SCOPE),
  )
  const has = (creature: number) => countOf(game, creature, mission.statusNumbers.get(name)!) > 0
  return { having: members.filter(has), lacking: members.filter((it) => !has(it)) }
}

/** The nearest sections that have a terrain and that lack it, and how many more have it than are asked for. */
export function withTerrain(game: Game, { name, sections = [], atLeast = 1 }: Clauses['terrain']) {
  const { board, terrainNumbers } = game.mission
  const terrain = terrainNumbers.get(name)!
  const gap = (section: number) => distanceToHeroes(game, section, 'agile')
  const among = sectionNumbers(board, sections.length > 0 ? sections : board.ids).toSorted(
    (a, b) => gap(a) - gap(b),
  )
  const having = among.filter((it) => hasTerrain(game, terrain, it))
  return {
    terrain,
    having: having.slice(0, MOST_SECTIONS),
    lacking: among.filter((it) => !hasTerrain(game, terrain, it)).slice(0, MOST_SECTIONS),
    excess: having.length - atLeast,
  }
}
