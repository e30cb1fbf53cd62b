import { linkBetween } from '../../../map/board'
import type { Routes } from '../../../map/routes'
import { unique } from '../../../text'
import { criticalDamage } from '../defaults'
import { blastOf } from '../engine/attacks'
import { reaches } from '../engine/reach'
import type { Figures } from './figures'

/** One move that a Hero could try. */
export interface Way {
  from: number
  to: number
  chance: number
  /** Set where the link is shut, but an event could open it. */
  door?: number
}

export interface Firing {
  /** The damage to expect in a round, by the section fired from. */
  rate: Float32Array
  /** The same, from weapons that do not run out. */
  steady: Float32Array
  /** Where either is above nothing. */
  sections: number[]
}

const MOST_RED_FOR_A_THROW = 6

/** Lines of movement and of fire while the links are in given states, each worked out when first needed. */
export class Lines {
  /** How many numbers are held, so that the owner can bound the memory. */
  size = 0
  private readonly ways: { out: Way[][]; into: Way[][] }[] = []
  private readonly firings: (Map<number, Firing> | undefined)[] = []
  private readonly seenFrom: number[][] = []
  private readonly exposures: Float32Array[] = []

  constructor(
    private readonly figures: Figures,
    readonly routes: Routes,
    private readonly openable: ReadonlySet<number>,
  ) {}

  waysOf(hero: number): { out: Way[][]; into: Way[][] } {
    return (this.ways[hero] ??= this.findWays(hero))
  }

  /** `spent` has a bit for each of the Hero's weapons that has run out. */
  firing(hero: number, spent: number, enemy: number, section: number): Firing {
    const { board, creatures } = this.figures.mission
    const known = (this.firings[hero * creatures.length + enemy] ??= new Map())
    const key = spent * board.ids.length + section
    let firing = known.get(key)
    if (!firing) known.set(key, (firing = this.findFiring(hero, spent, enemy, section)))
    return firing
  }

  /** How likely an enemy there is to have each section in reach after its next move. */
  exposure(enemy: number, section: number): Float32Array {
    return (this.exposures[enemy * this.routes.board.ids.length + section] ??= this.findExposure(
      enemy,
      section,
    ))
  }

  throwChance(hero: number, slot: number, from: number, aim: number): number {
    const { card, weapons } = this.figures.mission.heroes[hero]
    const links = this.routes.distances(from, 'joined')[aim]
    return links === 0
      ? 1
      : this.figures.chance(card[weapons[slot].attribute], Math.min(links, MOST_RED_FOR_A_THROW))
  }

  row(): Float32Array {
    this.size += this.routes.board.ids.length
    return new Float32Array(this.routes.board.ids.length)
  }

  /** Every section from which some weapon might hurt one who stands there. */
  private around(section: number): number[] {
    const { routes } = this
    if (this.seenFrom.length === 0) {
      for (let from = 0; from < routes.board.ids.length; from++) {
        for (const to of [...routes.targets(from), ...routes.board.beams[from].flat()])
          (this.seenFrom[to] ??= []).push(from)
      }
    }
    return unique([section, ...routes.joined(section)].flatMap((aim) => this.seenFrom[aim])).sort(
      (a, b) => a - b,
    )
  }

  private findWays(hero: number) {
    const { board, heroes, houseRules } = this.figures.mission
    const { card, scouting, sureFooted } = heroes[hero]
    const rolls = !sureFooted && (!scouting || houseRules.scoutRolls)
    const out = board.ends.map((ends, from) => [
      ...ends.flatMap(({ to, link, physique, wrongWay }): Way[] => {
        const isOpen = this.routes.states[link] === 'open'
        if (wrongWay || (!isOpen && !this.openable.has(link))) return []
        const chance = rolls && physique ? this.figures.chance(card.physique, physique) : 1
        return [{ from, to, chance, door: isOpen ? undefined : link }]
      }),
      ...(scouting ? board.extraTargets[from] : [])
        .filter((to) => to !== from && !linkBetween(board, from, to))
        .map((to) => ({ from, to, chance: 1, door: undefined })),
    ])
    const into = board.ids.map((): Way[] => [])
    for (const way of out.flat()) into[way.to].push(way)
    return { out, into }
  }

  private findFiring(hero: number, spent: number, enemy: number, section: number): Firing {
    const { routes } = this
    const { creatures, heroes } = this.figures.mission
    const [rate, steady] = [this.row(), this.row()]
    const most = (damage: number) => Math.min(damage, creatures[enemy].health)
    const near = this.around(section)
    heroes[hero].weapons.forEach((weapon, slot) => {
      if (spent & (1 << slot)) return
      const { kind } = weapon
      for (const from of near) {
        let damage = 0
        if (kind === 'grenade') {
          for (const aim of routes.targets(from)) {
            const blast = blastOf(routes, weapon.blast, aim)
            if (!blast.includes(section) || blast.includes(from)) continue
            damage = Math.max(damage, most(weapon.damage) * this.throwChance(hero, slot, from, aim))
          }
        } else if (
          reaches(routes, kind, from, section) &&
          (from !== section || routes.board.spaces[from] > 1)
        ) {
          const { success, critical } = this.figures.hitOdds[hero][slot][enemy]
          damage =
            (success - critical) * most(weapon.damage) + critical * most(criticalDamage(weapon))
        }
        rate[from] = Math.max(rate[from], damage)
        if (weapon.uses === undefined) steady[from] = Math.max(steady[from], damage)
      }
    })
    return { rate, steady, sections: near.filter((from) => rate[from] > 0) }
  }

  private findExposure(enemy: number, section: number): Float32Array {
    const { routes } = this
    const { enemies, heroCount } = this.figures.mission
    const { tactics, type } = enemies[enemy - heroCount]
    const exposure = this.row()
    const steps = routes.exits(section).filter(({ physique }) => type.agile || !physique)
    const written = tactics.slice(0, Math.max(1, tactics.length - 1))
    for (const { attack, target, move } of written) {
      if (!attack || target === 'none') continue
      // One that hunts picks its step to suit, while one on a route may or may not come this way.
      const likelihood =
        (move === 'approach' || move === 'skirmish' ? 1 : 0.5) / Math.sqrt(written.length)
      const cover = (from: number, share: number) => {
        const covered =
          attack.kind === 'melee'
            ? [from]
            : attack.kind === 'beam'
              ? routes.beamShots(from).flat()
              : routes.targets(from)
        for (const to of covered) exposure[to] = Math.max(exposure[to], share)
      }
      cover(section, 1)
      if (move !== 'hold') for (const { to } of steps) cover(to, likelihood)
    }
    return exposure
  }
}
