// Where each Hero should stand at the end of the Movement phase.
import { isReady } from '../../engine/choices'
import { NO_ONE, OFF_MAP } from '../../engine/game'
import { hasRoom, hasStatus, hasTerrain, put } from '../../engine/position'
import { WEIGHTS } from '../bot'
import { costOfLateness } from './deadline'
import type { Foresight } from './foresight'
import type { Order } from './orders'
import type { Situation } from './situation'
import { costOfWound } from './worth'

interface Wish {
  /** The best place that is free now, which may be where it stands. */
  to: number
  /** A better one that is full, or -1. */
  wanted: number
  /** What it would gain by that. */
  gain: number
  /** What its move is worth, to the better of the two. */
  worth: number
  /** Whether a friend should roll for its move first. */
  waits: boolean
}

/** A change must be worth this much, or the Hero stays. */
const INERTIA = 0.02
const IN_THE_WAY = 3
/** The share that counts of a friend's lost step. */
const HINDRANCE = 0.3

/** The share that counts of what is not the Hero's own work. */
const leisureOf = (slack: number, least = 0.1) =>
  Math.max(least, Math.min(1, slack / WEIGHTS.leisure))

export class MoveChooser {
  /** Where each friend is expected to go, while a Hero chooses. */
  private readonly intents: number[]
  /** In a party of two, the friend who has yet to move. Their moves are weighed together. */
  private partner = NO_ONE
  // With the last cost worked out: the chance of the partner's best move, and of finishing in time.
  private partnerChance = 1
  private inTime = 1

  constructor(
    private readonly at: Situation,
    private readonly orders: readonly Order[],
    private readonly foresight: Foresight,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
    /** By Hero, from 1 down: it falls while one hangs back from its work. */
    private readonly patience: readonly number[],
  ) {
    this.intents = at.mission.heroes.map(() => OFF_MAP)
  }

  /** `passed` has a bit for each who stays. `nudge` is an extra cost of staying, for one who is in a friend's way. */
  wishOf(hero: number, passed: number, nudge = -INERTIA): Wish {
    const { game, costs } = this.at
    const here = game.section[hero]
    if (hasStatus(game, hero, 'noMove'))
      return { to: here, wanted: -1, gain: 0, worth: 0, waits: false }
    this.foresight.begin()
    if (this.foresight.isNeeded) this.expectFriends(hero, passed)

    const costHere = this.costOf(hero, here)
    const inTimeHere = this.inTime
    const staying = costHere + costOfLateness(inTimeHere)
    let [to, least, waits] = [here, staying + nudge, this.partnerChance < 1]
    let [wanted, ideal] = [-1, least]
    for (const { to: there, chance, door } of costs.lines.waysOf(hero).out[here]) {
      if (door !== undefined) continue
      const cost =
        chance * this.costOf(hero, there) +
        (1 - chance) * costHere +
        costOfLateness(chance * this.inTime + (1 - chance) * inTimeHere)
      if (hasRoom(game, there)) {
        if (cost < least) [to, least, waits] = [there, cost, this.partnerChance < chance]
      } else if (cost < ideal) {
        ;[wanted, ideal] = [there, cost]
      }
    }
    const worth = staying - Math.min(least, ideal)
    return { to, wanted: ideal < least ? wanted : -1, gain: least - ideal, worth, waits }
  }

  private expectFriends(hero: number, passed: number): void {
    const { game } = this.at
    let count = 0
    this.partner = NO_ONE
    for (let friend = 0; friend < this.intents.length; friend++) {
      if (friend === hero) continue
      const mayMove =
        !(passed & (1 << friend)) && isReady(game, friend) && !hasStatus(game, friend, 'noMove')
      this.intents[friend] = mayMove ? this.nextStepOf(friend) : game.section[friend]
      if (mayMove) this.partner = friend
      if (game.section[friend] !== OFF_MAP) count++
    }
    if (count > 1) this.partner = NO_ONE
  }

  /** Of the round, if the Hero were there and any partner made its best reply. */
  private costOf(hero: number, section: number): number {
    const { foresight, intents, partner } = this
    const { costs, game, mission } = this.at
    this.partnerChance = this.inTime = 1
    if (!foresight.isNeeded)
      return this.ownCostOf(hero, section) - this.worthOfAttack(hero, section)
    if (partner !== NO_ONE) intents[partner] = game.section[partner]
    const costHere = this.partyCostOf(hero, section)
    const inTimeHere = (this.inTime = foresight.inTime)
    if (partner === NO_ONE) return costHere

    const [from, here] = [game.section[hero], game.section[partner]]
    const mustLeave = section === here && section !== from && !hasRoom(game, here)
    let best = costHere
    let least = mustLeave ? Infinity : costHere + costOfLateness(inTimeHere) - INERTIA
    for (const { to, chance, door } of costs.lines.waysOf(partner).out[here]) {
      const crowd = game.crowd[to] + Number(to === section) - Number(to === from)
      if (door !== undefined || crowd >= mission.board.spaces[to]) continue
      intents[partner] = to
      const cost = chance * this.partyCostOf(hero, section) + (1 - chance) * costHere
      const inTime = chance * foresight.inTime + (1 - chance) * inTimeHere
      if (!(cost + costOfLateness(inTime) < least)) continue
      least = cost + costOfLateness(inTime)
      best = cost
      this.inTime = inTime
      this.partnerChance = chance
    }
    return best
  }

  /** Where its orders alone would probably take it. */
  private nextStepOf(hero: number): number {
    const { costs, game } = this.at
    const { field, isHurried } = this.orders[hero]
    const here = game.section[hero]
    const toll = costs.toll(hero, isHurried)
    let best = here
    let least = field[here] + toll[here]
    for (const { to, chance, door } of costs.lines.waysOf(hero).out[here]) {
      const cost = field[to] + toll[to] + 1 / chance - 1
      if (door !== undefined || cost >= least) continue
      best = chance < 0.5 ? here : to
      least = cost
    }
    return best
  }

  /** Of the whole party's round, with the friends where they mean to go. */
  private partyCostOf(hero: number, section: number): number {
    const { foresight, partner } = this
    const { goal, slack } = this.orders[hero]
    const hindrance = this.suppose(hero, section)
    const attacks = foresight.worthOfAttacks()
    const danger = foresight.costOfEnemyPhase()
    const isFighting = goal?.kind === 'fight'
    const wariness = isFighting ? leisureOf(slack, WEIGHTS.nerve) : 1
    const keenness = isFighting ? WEIGHTS.keenness : leisureOf(slack, 0.2)
    return (
      this.ownCostOf(hero, section) +
      (partner === NO_ONE ? 0 : this.ownCostOf(partner, this.intents[partner])) +
      HINDRANCE * hindrance +
      this.patience[hero] *
        (wariness * danger - keenness * this.at.temperament.aggression * attacks)
    )
  }

  /** Of the Hero's best attack from there, with no thought for its friends'. */
  private worthOfAttack(hero: number, section: number): number {
    const { enemies, game, temperament } = this.at
    let most = 0
    for (let index = 0; index < enemies.length; index++) {
      const enemy = enemies[index]
      const rate = this.foresight.firing(hero, enemy).rate[section]
      if (rate > 0)
        most = Math.max(most, this.worth[enemy] * Math.min(1, rate / game.health[enemy]))
    }
    return temperament.aggression * this.patience[hero] * leisureOf(this.orders[hero].slack) * most
  }

  /** Of its way onward from there, and of the place itself. */
  private ownCostOf(hero: number, section: number): number {
    const { estimates, game, mission, temperament, costs } = this.at
    const { isHurried, pace, slack } = this.orders[hero]
    const toll = costs.toll(hero, isHurried)[section]
    const [health, whole] = [game.health[hero], mission.creatures[hero].health]
    const frailty = Math.sqrt(whole / health) - 1 + (estimates.isPrecious[hero] ? 1 : 0)
    let danger = WEIGHTS.wounded * frailty * Math.min(toll, 3)
    for (const { healing, sections } of this.at.hazards) {
      if (healing > 0 && sections.includes(section))
        danger -= 2 * temperament.caution * Math.min(healing, whole - health)
    }
    if (mission.usesFormat2) danger += this.passingDanger(hero, section)
    const cost =
      pace * this.onwardFrom(hero, section) + toll + this.patience[hero] * leisureOf(slack) * danger
    return mission.usesFormat2 && this.isWaitedFor(section) ? cost + IN_THE_WAY : cost
  }

  /** Puts the Hero there in the view, and its friends where they mean to go. Gives the rounds lost by those who then cannot. */
  private suppose(hero: number, section: number): number {
    const { game } = this.at
    const { intents } = this
    const { view } = this.foresight
    intents[hero] = section
    for (let it = 0; it < intents.length; it++)
      if (view.section[it] !== intents[it]) put(view, it, intents[it])
    let lost = 0
    for (let friend = intents.length - 1; friend >= 0; friend--) {
      const [from, to] = [game.section[friend], intents[friend]]
      if (friend === hero || from === to || view.crowd[to] <= game.mission.board.spaces[to])
        continue
      put(view, friend, from)
      lost += this.orders[friend].pace
    }
    return lost
  }

  /** What is left of its way. One who is after an enemy makes for where that will be. */
  private onwardFrom(hero: number, section: number): number {
    const { at, foresight } = this
    const { field, goal, isHurried } = this.orders[hero]
    // Where the goal is out of reach from everywhere, only the dangers and chances count.
    if (field[section] === Infinity) return field[at.game.section[hero]] === Infinity ? 0 : Infinity
    if (goal?.kind !== 'fight' || !at.rovers.includes(goal.subject)) return field[section]
    const firing = at.firing(hero, goal.subject, foresight.destination[goal.subject])
    const later = at.costs.toFight(hero, isHurried, firing, goal.subject)[section]
    return field[section] + WEIGHTS.interception * Math.max(-3, Math.min(3, later - field[section]))
  }

  /** Whether a friend, or the last of the enemies, has been called there and has no room to arrive. */
  private isWaitedFor(section: number): boolean {
    const { enemies, game, mission } = this.at
    return game.standing.some(
      (standing, it) =>
        standing === 'called' &&
        game.home[it] === section &&
        game.health[it] > 0 &&
        (it < mission.heroCount || enemies.length === 0),
    )
  }

  /** Of dangers that may pass if a Hero hangs back: a patrol's eye, or a fire that would cripple it. */
  private passingDanger(hero: number, section: number): number {
    const { game, mission, temperament, watched } = this.at
    let cost = 0
    for (const watch of watched)
      if (watch.sections.includes(section)) cost += temperament.caution * watch.cost
    const damage = mission.terrain.reduce(
      (sum, { damage = 0 }, terrain) => sum + (hasTerrain(game, terrain, section) ? damage : 0),
      0,
    )
    return cost + (2 * damage >= game.health[hero] ? costOfWound(this.at, hero, damage) : 0)
  }
}
