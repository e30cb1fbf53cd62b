// What the rules make of a level as it is set up, for the editor to show. The level may be broken.
import { odds } from '../../../base/dice/roll'
import { unique } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import { compileBoard, linkBetween } from '../../../map/board'
import { compareLetters } from '../../../map/letters'
import { Routes } from '../../../map/routes'
import type { LevelMap, Link } from '../../../map/schema'
import { blastOf } from '../engine/heroes/attacks'
import { abilitiesOf, damageTypeOf, diceRulesOf, houseRulesOf } from '../model/defaults'
import { isUnconditional } from '../model/condition-kinds'
import type { Ability, Attack, Attribute, EnemyType, Hero, Level, Tactic } from '../model/schema'
import { sectionsInReach, WEAPON_TRAITS } from '../model/weapon-kinds'
import { alwaysApplies } from '../model/words'

interface Threat {
  enemies: string[]
  /** Expected in a round by an average Hero, if all of them pick that Hero. */
  damage: number
}

interface Crossing {
  name: string
  chance: number
  /** The ability that spares the roll. */
  why?: Ability
}

/** Stands in for the party until the level has one. */
const PLAIN_HERO: Pick<Hero, Attribute | 'statuses'> = { physique: 2, vision: 2, intelligence: 2 }

const bareRoutesOf = memoize((map: LevelMap) => new Routes(compileBoard(map)))

/** With the doors and the cover that a game starts with. */
function routesOf({ map, terrain = [] }: Level): Routes {
  const routes = bareRoutesOf(map)
  const covered = new Set(terrain.flatMap(({ cover, sections = [] }) => (cover ? sections : [])))
  if (covered.size === 0) return routes
  return routes.withCover(routes.board.ids.flatMap((id, at) => (covered.has(id) ? at : [])))
}

export function rulesAt(level: Level, id: string) {
  const routes = routesOf(level)
  const { board } = routes
  const here = board.indexOf.get(id)
  if (here === undefined)
    return { moves: [], scoutMoves: [], targets: [], targetedFrom: [], blast: [], beams: [] }
  const letters = (sections: readonly number[]) => unique(sections.map((it) => board.ids[it]))
  const others = (sections: readonly number[]) => letters(sections).filter((it) => it !== id)
  const sorted = (sections: readonly number[]) => others(sections).sort(compareLetters)
  return {
    moves: sorted(routes.exits(here).map(({ to }) => to)),
    /** Only those that a Scout alone can make. */
    scoutMoves: sorted(routes.extraTargets(here).filter((to) => !linkBetween(board, here, to))),
    targets: sorted(routes.targets(here)),
    targetedFrom: sorted(
      [...board.indexOf.values()].filter((from) => routes.targets(from).includes(here)),
    ),
    /** What a grenade that lands here hits, this section included. */
    blast: letters(blastOf(routes, undefined, here)).sort(compareLetters),
    beams: routes
      .beamShots(here)
      .map(others)
      .filter((shot) => shot.length > 0),
  }
}

function expectedDamage(level: Level, attack: Attack): number {
  const { against, strength, damage } = attack
  const party = level.heroes.length > 0 ? level.heroes : [PLAIN_HERO]
  const each = party.map((hero) => {
    const dealt = (level.statuses ?? [])
      .filter(({ name }) => hero.statuses?.includes(name))
      .filter((it) => !damageTypeOf(it) || damageTypeOf(it) === damageTypeOf(attack))
      .reduce((sum, { vulnerable = 0, resist = 0 }) => sum + vulnerable - resist, damage)
    const { success } = odds({ black: hero[against], white: 0, red: strength }, diceRulesOf(level))
    return Math.max(0, dealt) * (1 - success)
  })
  return each.reduce((sum, it) => sum + it) / party.length
}

/**
 * The damage to expect in each section that an enemy's tactics reach. It attacks once a round, so
 * a tactic with a condition counts only where it is the worse, and one with a chance counts by that.
 */
function fireOf(level: Level, { attacks = [], tactics = [] }: EnemyType, from: number) {
  return [...tactics, {} as Tactic].reduceRight((later, tactic) => {
    const { when, chance = 6, target } = tactic
    const attack = attacks.find(({ name }) => tactic.attack === undefined || name === tactic.attack)
    const own = new Map<number, number>()
    if (attack && target !== 'none') {
      const damage = expectedDamage(level, attack)
      for (const to of sectionsInReach(routesOf(level), WEAPON_TRAITS[attack.kind].reach, from))
        own.set(to, damage)
    }
    if (alwaysApplies(tactic)) return own
    return new Map(
      [...own.keys(), ...later.keys()].map((to) => {
        const otherwise = later.get(to) ?? 0
        const mixed = ((own.get(to) ?? 0) * chance + otherwise * (6 - chance)) / 6
        return [to, isUnconditional(when) ? mixed : Math.max(mixed, otherwise)]
      }),
    )
  }, new Map<number, number>())
}

/** The fire that reaches each section from where the enemies start, against the whole party. */
export function threat(level: Level): Map<string, Threat> {
  const { ids, indexOf } = routesOf(level).board
  const threats = new Map(ids.map((id): [string, Threat] => [id, { enemies: [], damage: 0 }]))
  for (const { name, type, section, reserve, minHeroes = 1 } of level.enemies) {
    const from = indexOf.get(section)
    const card = level.enemyTypes.find((it) => it.name === type)
    if (from === undefined || !card || reserve) continue
    if (minHeroes > Math.max(1, level.heroes.length)) continue
    for (const [to, damage] of fireOf(level, card, from)) {
      const there = threats.get(ids[to])!
      there.enemies.push(name)
      there.damage += damage
    }
  }
  return threats
}

/** Each Hero's chance to cross a link while it is open. */
export function crossingChances(level: Level, { physique: red }: Link): Crossing[] {
  const spared: Ability[] = houseRulesOf(level).scoutRolls
    ? ['sure-footed']
    : ['sure-footed', 'scouting']
  return level.heroes.map((hero) => {
    const { name, physique: black } = hero
    if (!red) return { name, chance: 1 }
    const why = spared.find((ability) => abilitiesOf(hero).includes(ability))
    if (why) return { name, chance: 1, why }
    return { name, chance: odds({ black, white: 0, red }, diceRulesOf(level)).success }
  })
}
