// The chance that the Heroes get their work done, and get out, before the clock ends the game.
import { OFF_MAP, type Game } from '../../engine/game'
import { WEIGHTS } from '../bot'
import type { Agenda } from './agenda'
import { chanceOf } from './goals'
import { Race, type Firing } from './lines'
import type { Order } from './orders'
import type { Place, Situation } from './situation'

/** How a round would end. Each list is by creature. */
export interface Outlook {
  /** The game, with everyone where it is supposed to be. */
  view: Game
  /** The damage that each enemy can be expected to take in the Action phase. */
  dealt: readonly number[]
  /** The chance that it outlasts that. */
  survival: readonly number[]
  /** How near each Hero will be to defeat, from 0 to 1. */
  risk: readonly number[]
  firing(hero: number, enemy: number): Firing
}

const MOST_ROUNDS_COUNTED = 8
/** Work that leaves no time to get out is still worth this share, since an exit does not wait for the fallen. */
const ONE_WAY = 0.08
/** The share of the way to a fight that an enemy on the move spares the Heroes. */
const MET_HALF_WAY = 0.4
/** Even enemies who stand may not be where they were expected. */
const BLOCKING = 0.95
const LEAST_CHANCE_IN_FIGHTS = 0.006
/** Only in so many last rounds would the party turn on one. */
const DESPERATE_ROUNDS = 3

export const costOfLateness = (chance: number): number =>
  chance === 1 ? 0 : -WEIGHTS.lateness * Math.log(chance)

export class Deadline {
  /** Whether time is short enough to be worth counting. */
  isNear = false
  // By Hero: its race to the exit, its race to do a task first, and scratch for the chances in each.
  private readonly waysOut: (Race | undefined)[] = []
  private readonly work: (Race | undefined)[] = []
  private readonly outs: number[] = []
  private readonly failures: number[] = []
  /** The enemies that must be defeated, and scratch for the damage that there is time to deal to each. */
  private quarries: number[] = []
  private readonly capacities: number[] = []

  constructor(
    private readonly at: Situation,
    private readonly agenda: Agenda,
    private readonly orders: readonly Order[],
  ) {}

  /** Call it whenever there are new orders. */
  review(): void {
    const { enemies, game, mission, roundsLeft } = this.at
    this.isNear = false
    if (roundsLeft <= 0 || roundsLeft > MOST_ROUNDS_COUNTED) return
    this.quarries = enemies.filter((enemy) =>
      this.agenda.needed.some(({ kind, subject }) => kind === 'fight' && subject === enemy),
    )
    const health = this.quarries.reduce((sum, enemy) => sum + game.health[enemy], 0)
    const enough = WEIGHTS.pressed + (WEIGHTS.fighting * health) / mission.partySize
    this.isNear = this.orders.some(
      ({ slack }, hero) => game.section[hero] !== OFF_MAP && slack < enough,
    )
    if (!this.isNear) return
    for (let hero = 0; hero < mission.heroCount; hero++)
      if (game.section[hero] !== OFF_MAP) this.enter(hero)
  }

  get isDesperate(): boolean {
    return this.isNear && this.at.roundsLeft <= DESPERATE_ROUNDS
  }

  chanceAfter(outlook: Outlook): number {
    if (!this.isNear) return 1
    return this.chanceOfLeaving(outlook) * this.chanceOfWork(outlook) * this.chanceInFights(outlook)
  }

  /** What defeating a friend is worth. It is 0 but for a straggler who is about to lose the game for the rest. */
  worthOfLosing(hero: number): number {
    const { game, mission, roundsLeft } = this.at
    if (!this.isDesperate) return 0
    const chanceOut = (it: number) =>
      game.section[it] === OFF_MAP
        ? 0
        : (this.waysOut[it]?.row(roundsLeft - 1)[game.section[it]] ?? 1)
    const out = chanceOut(hero)
    if (
      out >= WEIGHTS.straggling ||
      game.section[hero] === OFF_MAP ||
      this.at.isIndispensable(hero)
    )
      return 0
    if (this.quarries.length > 0 || (this.work[hero] && !this.orders[hero].isBackUp)) return 0
    for (let other = 0; other < mission.partySize; other++)
      if (chanceOut(other) > out) return (WEIGHTS.straggler * (1 - out)) / roundsLeft ** 1.5
    return 0
  }

  private enter(hero: number): void {
    const { agenda, at } = this
    const { lines } = at.costs
    const { goal } = this.orders[hero]
    const exit = agenda.exits[hero]
    const within = ({ sections }: Place, chance: number) => {
      const chances = lines.row()
      for (const section of sections) chances[section] = chance
      return chances
    }
    const next = exit && (lines.racesFor(hero, exit)[0] ??= new Race(lines, hero, within(exit, 1)))
    const isSpare = Number(!at.isIndispensable(hero))
    this.waysOut[hero] = next
    this.work[hero] =
      goal?.place && (agenda.needed.includes(goal) || agenda.posts.includes(goal))
        ? (lines.racesFor(hero, goal)[isSpare] ??= new Race(
            lines,
            hero,
            within(goal.place, chanceOf(at, goal, hero)),
            { next, excused: isSpare * ONE_WAY },
          ))
        : undefined
  }

  private chanceOfLeaving(outlook: Outlook): number {
    const { game, mission } = this.at
    const { outs, waysOut } = this
    let best = 0
    for (let hero = 0; hero < mission.heroCount; hero++) {
      if (game.section[hero] === OFF_MAP) continue
      const race = waysOut[hero]
      outs[hero] = race ? this.chanceIn(race, hero, outlook) : 1
      if (hero < mission.partySize) best = Math.max(best, outs[hero])
    }
    let chance = 1
    for (let hero = 0; hero < mission.heroCount; hero++) {
      if (game.section[hero] === OFF_MAP || outs[hero] === 1) continue
      // An exit does not wait for the fallen, so one who cannot get there may as well draw the fire.
      let falls = this.at.isIndispensable(hero) ? 0 : outlook.risk[hero]
      if (outs[hero] < WEIGHTS.straggling && this.isInSight(hero, outlook))
        falls += Math.sqrt(falls) * WEIGHTS.inSight
      const excused = Math.min(1, WEIGHTS.hope + WEIGHTS.rearguard * Math.sqrt(best) * falls)
      chance *= outs[hero] + (1 - outs[hero]) * excused
    }
    return chance
  }

  private isInSight(hero: number, { view: { mission, routes, section } }: Outlook): boolean {
    for (let friend = 0; friend < mission.heroCount; friend++) {
      if (friend === hero || section[friend] === OFF_MAP) continue
      if (routes.canTarget(section[friend], section[hero])) return true
    }
    return false
  }

  /** That each task is done by one of those who were sent, given that they get out. */
  private chanceOfWork(outlook: Outlook): number {
    const { game, mission } = this.at
    const { failures, orders, outs, work } = this
    let chance = 1
    for (let hero = 0; hero < mission.heroCount; hero++) {
      const race = work[hero]
      if (!race || game.section[hero] === OFF_MAP) continue
      const done = this.chanceIn(race, hero, outlook)
      const given = done && Math.min(1, done / (outs[hero] + (1 - outs[hero]) * race.excused))
      failures[hero] = 1 - given * (1 - WEIGHTS.mishap * outlook.risk[hero])
      let isLast = true
      let failure = 1
      for (let other = 0; other < mission.heroCount && isLast; other++) {
        if (game.section[other] === OFF_MAP || orders[other].goal !== orders[hero].goal) continue
        if (other > hero) isLast = false
        else failure *= failures[other]
      }
      if (isLast) chance *= 1 - failure * (1 - WEIGHTS.hope)
    }
    return chance
  }

  /** For each enemy, there must be time for both it and all that are harder to get at. */
  private chanceInFights(outlook: Outlook): number {
    const { capacities, quarries } = this
    const { health } = this.at.game
    if (quarries.length === 0) return 1
    for (let index = 0; index < quarries.length; index++)
      capacities[index] = this.capacityFor(quarries[index], outlook)
    let against = 0
    for (let index = 0; index < quarries.length; index++) {
      let whole = 0
      let left = 0
      for (let other = 0; other < quarries.length; other++) {
        if (capacities[other] > 1.05 * capacities[index]) continue
        whole += health[quarries[other]]
        left += Math.max(0, health[quarries[other]] - outlook.dealt[quarries[other]])
      }
      const lead = WEIGHTS.efficiency * capacities[index] - left
      against += Math.exp(-lead / (WEIGHTS.luck * Math.sqrt(whole)))
    }
    return LEAST_CHANCE_IN_FIGHTS + (1 - LEAST_CHANCE_IN_FIGHTS) / (1 + against)
  }

  /** The damage that the party could deal to one enemy in the rounds to come, if it did nothing else. */
  private capacityFor(enemy: number, outlook: Outlook): number {
    const { costs, game, mission } = this.at
    const { section } = outlook.view
    let capacity = 0
    for (let hero = 0; hero < mission.heroCount; hero++) {
      const here = section[hero]
      if (here === OFF_MAP) continue
      const { rounds } = this.orders[hero]
      const firing = outlook.firing(hero, enemy)
      firing.race ??= new Race(costs.lines, hero, costs.lines.row(), { gains: firing.steady })
      let damage = Math.max(0, firing.race.row(rounds)[here] - firing.steady[here])
      if (section[enemy] !== game.section[enemy])
        damage += MET_HALF_WAY * (firing.most * rounds - damage)
      capacity += damage * (1 - outlook.risk[hero])
    }
    return capacity
  }

  /** As the race has it, but for the enemies who will stand in the way of the next step. */
  private chanceIn(race: Race, hero: number, outlook: Outlook): number {
    const here = outlook.view.section[hero]
    const rounds = this.at.roundsLeft - 1
    const success = race.gainAt(rounds, here)
    if (rounds === 0 || race.chances[here] === 1) return success
    const later = race.row(rounds - 1)
    let gain = 0
    for (const { to, chance } of race.ways[here]) {
      const most = chance * (later[to] - later[here])
      if (most > gain) gain = Math.max(gain, most * this.chanceOfRoom(hero, to, outlook))
    }
    return success + (1 - race.chances[here]) * (later[here] + gain)
  }

  private chanceOfRoom(hero: number, to: number, { view, survival }: Outlook): number {
    const { enemies, mission } = this.at
    if (view.crowd[to] === 0) return 1
    let room = mission.board.spaces[to]
    let allStand = 1
    for (const enemy of enemies) {
      if (view.section[enemy] !== to) continue
      room--
      allStand *= survival[enemy]
    }
    if (room === mission.board.spaces[to]) return 1
    // A friend who is there may stay, and one who is alongside may take the place.
    for (let friend = 0; friend < mission.heroCount; friend++) {
      const there = view.section[friend]
      if (there === to || (friend < hero && there === view.section[hero])) room--
    }
    return room > 0 ? 1 : 1 - BLOCKING * allStand
  }
}
