// What the rules make of a level as it is set up, for the editor to show. The level may be broken.
import { odds } from '../../../base/dice/roll'
import { memoize } from '../../../base/memoize'
import { unique } from '../../../base/text'
import { compileBoard, linkBetween } from '../../../map/board'
import { compareLetters } from '../../../map/letters'
import { Routes } from '../../../map/routes'
import type { LevelMap, Link } from '../../../map/schema'
import { blastOf } from '../engine/attacks'
import { abilitiesOf, diceRulesOf, houseRulesOf } from '../model/defaults'
import type { Ability, Attack, EnemyType, Level } from '../model/schema'
import { sectionsInReach, WEAPON_TRAITS } from '../model/weapon-kinds'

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
const PLAIN_HERO = { physique: 2, vision: 2, intelligence: 2 }

const routesOf = memoize((map: LevelMap) => new Routes(compileBoard(map)))

export function rulesAt({ map }: Level, id: string) {
  const routes = routesOf(map)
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
    scoutMoves: sorted(board.extraTargets[here].filter((to) => !linkBetween(board, here, to))),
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

/** The attacks that some tactic can come to use. */
function attacksUsed({ attacks = [], tactics = [] }: EnemyType): Attack[] {
  const all = [...tactics, {}]
  const last = all.findIndex(({ when = {} }) => Object.keys(when).length === 0)
  return all.slice(0, last + 1).flatMap(({ attack, target }) => {
    if (target === 'none') return []
    return attacks.find(({ name }) => attack === undefined || name === attack) ?? []
  })
}

function expectedDamage(level: Level, { against, strength, damage }: Attack): number {
  const party = level.heroes.length > 0 ? level.heroes : [PLAIN_HERO]
  const saves = party.map(
    (hero) => odds({ black: hero[against], white: 0, red: strength }, diceRulesOf(level)).success,
  )
  return damage * (1 - saves.reduce((sum, chance) => sum + chance) / party.length)
}

/** The fire that reaches each section from where the enemies start, against the whole party. */
export function threat(level: Level): Map<string, Threat> {
  const routes = routesOf(level.map)
  const { ids, indexOf } = routes.board
  const threats = new Map(ids.map((id): [string, Threat] => [id, { enemies: [], damage: 0 }]))
  for (const { name, type, section, reserve, minHeroes = 1 } of level.enemies) {
    const from = indexOf.get(section)
    const card = level.enemyTypes.find((it) => it.name === type)
    if (from === undefined || !card || reserve) continue
    if (minHeroes > Math.max(1, level.heroes.length)) continue
    // An enemy attacks once a round, so only its worst attack on a section counts.
    const worst = new Map<number, number>()
    for (const attack of attacksUsed(card)) {
      const damage = expectedDamage(level, attack)
      for (const to of sectionsInReach(routes, WEAPON_TRAITS[attack.kind].reach, from))
        worst.set(to, Math.max(worst.get(to) ?? 0, damage))
    }
    for (const [to, damage] of worst) {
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
