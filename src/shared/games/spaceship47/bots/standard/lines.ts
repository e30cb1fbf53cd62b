import { unique } from '../../../../base/lists'
import { linkBetween } from '../../../../map/board'
import type { Routes } from '../../../../map/routes'
import { blastOf, throwDifficulty } from '../../engine/heroes/attacks'
import { MOVE_TRAITS } from '../../model/move-kinds'
import { reaches, REACHES, sectionsInReach } from '../../model/weapon-kinds'
import { expectedDamage, type Estimates } from './estimates'

/** One move that a Hero could try. */
export interface Way {
  from: number
  to: number
  chance: number
  /** Set where the link is shut, but an effect could open it. */
  door?: number
}

export interface Firing {
  /** The damage to expect in a round, by the section fired from. */
  rate: Float32Array
  /** The same, from weapons that do not run out. */
  steady: Float32Array
  /** Where either is above nothing. */
  sections: number[]
  /** The best of `steady`. */
  most: number
  /** For the damage that it can deal in the rounds left, once asked for. */
  race: Race | undefined
}

interface Stakes {
  /** What a try gains in each section, if that is not just its chance. */
  gains?: Float32Array
  /** A race that must be won after this one. */
  next?: Race
  /** The chance that losing that one does no harm. */
  excused?: number
}

/** The most that a Hero can expect from moving and trying something in each of the rounds left. */
export class Race {
  readonly ways: readonly Way[][]
  readonly excused: number
  private readonly gains: Float32Array
  private readonly next: Race | undefined
  private readonly rows: Float32Array[] = []

  constructor(
    private readonly lines: Lines,
    hero: number,
    /** That one try ends the race, by section. */
    readonly chances: Float32Array,
    { gains = chances, next, excused = 0 }: Stakes = {},
  ) {
    this.ways = lines.waysOf(hero).out
    this.gains = gains
    this.next = next
    this.excused = excused
  }

  /** By where it stands after this round's move, with that many more rounds to come. */
  row(rounds: number): Float32Array {
    return (this.rows[rounds] ??= this.findRow(rounds))
  }

  /** The part of that which lies in this round's try. */
  gainAt(rounds: number, section: number): number {
    const { excused, gains, next } = this
    if (!next || gains[section] === 0) return gains[section]
    return gains[section] * (excused + (1 - excused) * next.row(rounds)[section])
  }

  private findRow(rounds: number): Float32Array {
    const later = rounds > 0 ? this.row(rounds - 1) : this.lines.row()
    const row = this.lines.row()
    for (let from = 0; from < row.length; from++) {
      let step = 0
      for (const { to, chance } of this.ways[from])
        step = Math.max(step, chance * (later[to] - later[from]))
      row[from] = this.gainAt(rounds, from) + (1 - this.chances[from]) * (later[from] + step)
    }
    return row
  }
}

/** Lines of movement and of fire while the links are in given states, each worked out when first needed. */
export class Lines {
  /** How many numbers are held, so that the owner can bound the memory. */
  size = 0
  private readonly ways: { out: Way[][]; into: Way[][] }[] = []
  private readonly firings: (Map<number, Firing> | undefined)[] = []
  private readonly races: Map<object, Race[]>[] = []
  private readonly seenFrom: number[][] = []
  private readonly exposures: Float32Array[] = []

  constructor(
    private readonly estimates: Estimates,
    readonly routes: Routes,
    private readonly openable: ReadonlySet<number>,
  ) {}

  waysOf(hero: number): { out: Way[][]; into: Way[][] } {
    return (this.ways[hero] ??= this.findWays(hero))
  }

  /** `spent` has a bit for each of the Hero's weapons that has run out, or that it has yet to be given. */
  firing(hero: number, spent: number, enemy: number, section: number): Firing {
    const { board, creatures } = this.estimates.mission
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

  /** Where a Hero's races for one place or goal are kept. */
  racesFor(hero: number, subject: object): Race[] {
    const known = (this.races[hero] ??= new Map())
    let races = known.get(subject)
    if (!races) known.set(subject, (races = []))
    return races
  }

  throwChance(hero: number, slot: number, from: number, aim: number): number {
    const red = throwDifficulty(this.routes, from, aim)
    return red === 0
      ? 1
      : this.estimates.chance(this.estimates.mission.heroes[hero].arms[slot].black, red)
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
        for (const to of unique(REACHES.flatMap((reach) => sectionsInReach(routes, reach, from))))
          (this.seenFrom[to] ??= []).push(from)
      }
    }
    return unique([section, ...routes.joined(section)].flatMap((aim) => this.seenFrom[aim])).sort(
      (a, b) => a - b,
    )
  }

  private findWays(hero: number) {
    const { board, heroes, houseRules } = this.estimates.mission
    const { card, scouting, sureFooted } = heroes[hero]
    const rolls = !sureFooted && (!scouting || houseRules.scoutRolls)
    const waysFrom = (from: number): Way[] => [
      ...board.ends[from].flatMap(({ to, link, physique, wrongWay }): Way[] => {
        const isOpen = this.routes.states[link] === 'open'
        if (wrongWay || (!isOpen && !this.openable.has(link))) return []
        const chance = rolls && physique ? this.estimates.chance(card.physique, physique) : 1
        return [{ from, to, chance, door: isOpen ? undefined : link }]
      }),
      ...(scouting ? this.routes.extraTargets(from) : [])
        .filter((to) => to !== from && !linkBetween(board, from, to))
        .map((to) => ({ from, to, chance: 1, door: undefined })),
    ]
    const out = board.ids.map((_, from) => (this.estimates.isFixed[hero] ? [] : waysFrom(from)))
    const into = board.ids.map((): Way[] => [])
    for (const way of out.flat()) into[way.to].push(way)
    return { out, into }
  }

  private findFiring(hero: number, spent: number, enemy: number, section: number): Firing {
    const [rate, steady] = [this.row(), this.row()]
    const near = this.around(section)
    this.estimates.mission.heroes[hero].arms.forEach(({ uses }, slot) => {
      if (spent & (1 << slot)) return
      for (const from of near) {
        const damage = this.damageFrom(from, hero, slot, enemy, section)
        rate[from] = Math.max(rate[from], damage)
        if (uses === Infinity) steady[from] = Math.max(steady[from], damage)
      }
    })
    return {
      rate,
      steady,
      sections: near.filter((from) => rate[from] > 0),
      most: Math.max(0, ...near.map((it) => steady[it])),
      race: undefined,
    }
  }

  /** What one attack can be expected to do to an enemy in `section`. */
  private damageFrom(
    from: number,
    hero: number,
    slot: number,
    enemy: number,
    section: number,
  ): number {
    const { routes } = this
    const { heroes } = this.estimates.mission
    const arm = heroes[hero].arms[slot]
    // A hit that armour stops may still do something.
    const damage = expectedDamage(this.estimates, hero, slot, enemy) || (arm.onHit ? 0.1 : 0)
    switch (arm.aim) {
      case 'creature':
      case 'shot': {
        const hasRoom = from !== section || routes.board.spaces[from] > 1
        return hasRoom && reaches(routes, arm.reach, from, section) ? damage : 0
      }
      case 'landing': {
        let best = 0
        for (const aim of sectionsInReach(routes, arm.reach, from)) {
          const blast = blastOf(routes, heroes[hero].weapons[slot].blast, aim)
          if (!blast.includes(section) || blast.includes(from)) continue
          best = Math.max(best, damage * this.throwChance(hero, slot, from, aim))
        }
        return best
      }
    }
  }

  private findExposure(enemy: number, section: number): Float32Array {
    const { routes } = this
    const { tactics, type } = this.estimates.types[enemy]!
    const exposure = this.row()
    const steps = routes.exits(section).filter(({ physique }) => type.agile || !physique)
    const written = tactics.slice(0, Math.max(1, tactics.length - 1))
    for (const { reach, target, move } of written) {
      if (!reach || target === 'none') continue
      const { manner } = MOVE_TRAITS[move]
      // One that hunts picks its step to suit, while one on a route may or may not come this way.
      const likelihood = (manner === 'hunts' ? 1 : 0.5) / Math.sqrt(written.length)
      const cover = (from: number, share: number) => {
        for (const to of sectionsInReach(routes, reach, from))
          exposure[to] = Math.max(exposure[to], share)
      }
      cover(section, 1)
      if (manner !== 'stays') for (const { to } of steps) cover(to, likelihood)
    }
    return exposure
  }
}
