// What the rest of a round would bring. Enemies' tactics are on their cards, so only the dice are unknown.
import { targetRank } from '../../engine/enemies/phase'
import { NO_ONE, OFF_MAP, type Game, type MissionTactic } from '../../engine/game'
import { hasStatus, put } from '../../engine/position'
import { reaches } from '../../model/weapon-kinds'
import { WEIGHTS } from '../bot'
import type { Agenda } from './agenda'
import { costOfLateness, type Deadline, type Outlook } from './deadline'
import type { Blow } from './estimates'
import { chanceOf } from './goals'
import type { Firing } from './lines'
import type { Order } from './orders'
import type { Situation } from './situation'

/** Each doubles the work of finding a Hero's risk. */
const MOST_BLOWS = 5
/** In six. A tactic that is less likely is taken not to apply. */
const LIKELY = 3
const SAFELY_IN_TIME = 0.9

/** The attacks that one Hero will have to defend against. */
interface Blows {
  count: number
  chances: number[]
  damages: number[]
}

export class Foresight implements Outlook {
  /** Only its places are its own: the rest is shared with the real game. */
  view!: Game
  readonly dealt: number[]
  readonly survival: number[]
  readonly risk: number[]
  /** Where each enemy will end its turn. */
  readonly destination: number[]
  /** The chance of finishing before the clock does. */
  inTime = 1
  /** With time in hand and no enemy on the move, the cost map says all that foresight would. */
  isNeeded = false

  private source: Game | undefined
  private readonly blows: Blows[]
  /** By Hero and enemy, where the enemies really are. */
  private readonly firings: Firing[][]
  /** By health. */
  private readonly risks: number[] = []
  /** What each Hero's defeat would cost. */
  private readonly stakes: number[]
  /** Of defeating each enemy in this Action phase, once asked for. */
  private readonly gains: number[]
  private isPrepared = false

  constructor(
    private readonly at: Situation,
    private readonly agenda: Agenda,
    private readonly orders: readonly Order[],
    private readonly deadline: Deadline,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
  ) {
    const { creatures, heroes } = at.mission
    this.dealt = creatures.map(() => NaN)
    this.survival = creatures.map(() => NaN)
    this.gains = creatures.map(() => NaN)
    this.destination = creatures.map(() => OFF_MAP)
    this.risk = heroes.map(() => NaN)
    this.stakes = heroes.map(() => NaN)
    this.blows = heroes.map(() => ({ count: 0, chances: [], damages: [] }))
    this.firings = heroes.map(() => [])
  }

  /** Call it whenever there are new orders. */
  review(): void {
    const { enemies, estimates, rovers } = this.at
    this.isPrepared = false
    for (const enemy of enemies) this.gains[enemy] = NaN
    this.isNeeded = rovers.length > 0 || estimates.isPrecious.includes(true) || this.isShortOfTime()
  }

  firing(hero: number, enemy: number): Firing {
    const section = this.view.section[enemy]
    return section === this.at.game.section[enemy]
      ? this.firings[hero][enemy]
      : this.at.firing(hero, enemy, section)
  }

  /** Puts everyone in the view where it really is. */
  begin(): void {
    const { game } = this.at
    if (game !== this.source) {
      const [section, crowd, waypoint] = [[...game.section], [...game.crowd], [...game.waypoint]]
      this.view = { ...game, section, crowd, waypoint }
      this.source = game
    }
    const { view } = this
    view.routes = game.routes
    view.round = game.round
    for (let creature = 0; creature < game.section.length; creature++)
      if (view.section[creature] !== game.section[creature])
        put(view, creature, game.section[creature])
    if (!this.isPrepared) this.prepare()
  }

  /** What the Heroes' attacks would be worth, from where they are in the view. It sets `dealt` and `survival`. */
  worthOfAttacks(): number {
    const { enemies, game } = this.at
    const { dealt, firings, orders, survival, worth } = this
    for (let index = 0; index < enemies.length; index++) dealt[enemies[index]] = 0
    let sum = 0
    for (let hero = 0; hero < firings.length; hero++) {
      const here = this.view.section[hero]
      if (here === OFF_MAP || orders[hero].workplace === here) continue
      let most = 0
      let target = NO_ONE
      for (let index = 0; index < enemies.length; index++) {
        const enemy = enemies[index]
        const rate = firings[hero][enemy].rate[here]
        if (rate === 0) continue
        const health = game.health[enemy]
        // What friends have dealt already may have been enough.
        const gain = worth[enemy] * Math.min(rate / health, health / (health + 3 * dealt[enemy]))
        if (gain <= most) continue
        most = gain
        target = enemy
      }
      if (target !== NO_ONE) dealt[target] += firings[hero][target].rate[here]
      sum += most
    }
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index]
      // Close to the true chance, for the usual weapons.
      survival[enemy] = 1 / (1 + 2 * Math.max(0, dealt[enemy] - 0.7 * (game.health[enemy] - 1)))
    }
    return sum
  }

  /** What the Enemy phase would cost the party, after those attacks. It sets all the other results. */
  costOfEnemyPhase(): number {
    const { enemies, game } = this.at
    const { blows, destination, view } = this
    for (let hero = 0; hero < blows.length; hero++) blows[hero].count = 0
    for (let index = 0; index < enemies.length; index++) this.activate(enemies[index])
    const cost = (this.costOfWounds() + this.costOfRovers()) * this.chanceOfGoingOn()
    this.inTime = this.deadline.chanceAfter(this)
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index]
      if (destination[enemy] !== game.section[enemy]) put(view, enemy, game.section[enemy])
    }
    return cost
  }

  /** What it would spare the party, in this very round, to defeat an enemy before its turn. */
  gainOfDefeating(enemy: number): number {
    if (!this.isNeeded) return 0
    if (Number.isNaN(this.gains[enemy])) {
      this.begin()
      this.dealt.fill(0)
      const costIf = (survival: number) => {
        for (const other of this.at.enemies) this.survival[other] = other === enemy ? survival : 1
        return this.costOfEnemyPhase() + costOfLateness(this.inTime)
      }
      this.gains[enemy] = costIf(1) - costIf(0)
    }
    return this.gains[enemy]
  }

  /** Whether the party could not afford to stand still for a round. */
  private isShortOfTime(): boolean {
    if (!this.deadline.isNear) return false
    this.begin()
    this.worthOfAttacks()
    this.costOfEnemyPhase()
    return this.inTime < SAFELY_IN_TIME
  }

  private prepare(): void {
    const { at } = this
    for (let hero = 0; hero < this.firings.length; hero++) {
      if (at.game.section[hero] === OFF_MAP) continue
      for (const enemy of at.enemies) this.firings[hero][enemy] = at.firing(hero, enemy)
      const usual = at.isIndispensable(hero) ? WEIGHTS.lastHero : WEIGHTS.hero
      this.stakes[hero] = at.estimates.isPrecious[hero] ? WEIGHTS.preciousHero : usual
    }
    this.isPrepared = true
  }

  /** There is no Enemy phase once the last task is done. */
  private chanceOfGoingOn(): number {
    const { agenda, at, orders, view } = this
    let chance = 1
    for (let hero = 0; agenda.last && hero < this.blows.length; hero++) {
      if (view.section[hero] === OFF_MAP || view.section[hero] !== orders[hero].workplace) continue
      if (orders[hero].goal === agenda.last) chance *= 1 - chanceOf(at, agenda.last, hero)
    }
    return chance
  }

  private activate(enemy: number): void {
    const { estimates, game } = this.at
    const { view } = this
    const { tactics } = estimates.types[enemy]!
    let number = 0
    while ((tactics[number].chance || LIKELY) < LIKELY || !tactics[number].applies(view, enemy))
      number++
    const tactic = tactics[number]
    if (tactic.move !== 'hold' && !hasStatus(game, enemy, 'noMove')) {
      view.waypoint[enemy] = game.waypoint[enemy]
      put(view, enemy, tactic.mover(view, enemy, tactic).to)
    }
    const from = (this.destination[enemy] = view.section[enemy])
    const victim = this.victimOf(tactic, from)
    if (victim === NO_ONE || hasStatus(game, enemy, 'noAction')) return
    const blows = estimates.blows[enemy][number]
    if (tactic.reach !== 'beams') return this.suffer(victim, enemy, blows[victim])
    for (let hero = 0; hero < blows.length; hero++)
      if (view.section[hero] === view.section[victim]) this.suffer(hero, enemy, blows[hero])
  }

  private victimOf({ reach, target, quarry }: MissionTactic, from: number): number {
    const { view } = this
    if (!reach || target === 'none') return NO_ONE
    let victim = NO_ONE
    let lowest = Infinity
    for (let hero = 0; hero < this.blows.length; hero++) {
      const section = view.section[hero]
      if (section === OFF_MAP || !reaches(view.routes, reach, from, section)) continue
      if (hero === quarry) return hero
      const rank = targetRank(view, from, target, hero)
      if (rank >= lowest) continue
      victim = hero
      lowest = rank
    }
    return victim
  }

  private suffer(hero: number, enemy: number, { chance, damage }: Blow): void {
    const blows = this.blows[hero]
    if (blows.count === MOST_BLOWS) return
    blows.chances[blows.count] = chance * this.survival[enemy]
    blows.damages[blows.count++] = Math.round(damage)
  }

  private costOfWounds(): number {
    const { game, temperament } = this.at
    let cost = 0
    for (let hero = 0; hero < this.blows.length; hero++) {
      const blows = this.blows[hero]
      const health = game.health[hero]
      const before = (this.risk[hero] = this.riskAt(health))
      if (blows.count === 0) continue
      this.risk[hero] = this.riskAfter(blows, 0, health)
      cost += this.stakes[hero] * (this.risk[hero] - before)
      for (let blow = 0; blow < blows.count; blow++)
        cost += (WEIGHTS.wound * blows.chances[blow] * blows.damages[blow]) / health
    }
    return temperament.caution * cost
  }

  /** Of where the enemies that move will be: within a step of a Hero, or filling its way out. */
  private costOfRovers(): number {
    const { costs, estimates, rovers, temperament } = this.at
    let cost = 0
    for (let index = 0; index < rovers.length; index++) {
      const enemy = rovers[index]
      const exposure = costs.lines.exposure(enemy, this.destination[enemy])
      let threat = 0
      let isInTheWay = false
      for (let hero = 0; hero < this.blows.length; hero++) {
        const here = this.view.section[hero]
        if (here === OFF_MAP) continue
        threat += exposure[here] * estimates.harm[enemy][hero] * this.stakes[hero] * this.risk[hero]
        isInTheWay ||= this.orders[hero].tightExit === this.destination[enemy]
      }
      cost +=
        this.survival[enemy] *
        (WEIGHTS.rover * temperament.caution * threat + (isInTheWay ? WEIGHTS.inTheExit : 0))
    }
    return cost
  }

  private riskAt(health: number): number {
    return health <= 0 ? 1 : (this.risks[health] ??= WEIGHTS.frailty ** health)
  }

  private riskAfter(blows: Blows, blow: number, health: number): number {
    if (blow === blows.count || health <= 0) return this.riskAt(health)
    const chance = blows.chances[blow]
    return (
      chance * this.riskAfter(blows, blow + 1, health - blows.damages[blow]) +
      (1 - chance) * this.riskAfter(blows, blow + 1, health)
    )
  }
}
