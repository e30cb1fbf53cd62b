// Where each Hero should stand at the end of the Movement phase.
import { hasRoom, hasStatus, hasTerrain } from '../../engine/game'
import { WEIGHTS } from '../bot'
import type { Firing } from './lines'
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
}

/** A change must be worth this much, or the Hero stays. */
const INERTIA = 0.02
const IN_THE_WAY = 3

export class MoveChooser {
  private readonly firings: Firing[] = []

  constructor(
    private readonly at: Situation,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
    /** By Hero, from 1 down: it falls while one hangs back from its work. */
    private readonly patience: readonly number[],
  ) {}

  /** `nudge` is an extra cost of staying, for one who is in a friend's way. */
  wishOf(hero: number, order: Order, nudge = -INERTIA): Wish {
    const { enemies, game, costs } = this.at
    const here = game.section[hero]
    if (hasStatus(game, hero, 'noMove')) return { to: here, wanted: -1, gain: 0, worth: 0 }
    for (let index = 0; index < enemies.length; index++)
      this.firings[index] = this.at.firing(hero, enemies[index])

    const staying = this.costOf(hero, order, here)
    let [to, least] = [here, staying + nudge]
    let [wanted, ideal] = [-1, least]
    for (const way of costs.lines.waysOf(hero).out[here]) {
      if (way.door !== undefined) continue
      const there = this.costOf(hero, order, way.to)
      const cost = way.chance === 1 ? there : way.chance * there + (1 - way.chance) * staying
      if (hasRoom(game, way.to)) {
        if (cost < least) [to, least] = [way.to, cost]
      } else if (cost < ideal) {
        ;[wanted, ideal] = [way.to, cost]
      }
    }
    const worth = staying - Math.min(least, ideal)
    return { to, wanted: ideal < least ? wanted : -1, gain: least - ideal, worth }
  }

  private costOf(hero: number, { field, slack }: Order, section: number): number {
    const { enemies, estimates, game, mission, rovers, temperament, costs } = this.at
    const toll = costs.toll(hero, slack < WEIGHTS.hurry)[section]
    // Where the goal is out of reach from everywhere, only the dangers and chances count.
    const onward =
      field[section] === Infinity && field[game.section[hero]] === Infinity ? 0 : field[section]
    const leisure = Math.max(0.1, Math.min(1, slack / WEIGHTS.leisure)) * this.patience[hero]

    let chance = 0
    for (let index = 0; index < enemies.length; index++) {
      const damage = this.firings[index].rate[section]
      if (damage > 0)
        chance = Math.max(
          chance,
          this.worth[enemies[index]] * Math.min(1, damage / game.health[enemies[index]]),
        )
    }
    let harm = 0
    for (const enemy of rovers)
      harm +=
        costs.lines.exposure(enemy, game.section[enemy])[section] * estimates.harm[enemy][hero]

    const [health, whole] = [game.health[hero], mission.creatures[hero].health]
    const isPrecious = estimates.isPrecious[hero]
    const frailty = (whole / health) ** 0.5 - 1 + (isPrecious ? 1 : 0)
    let danger =
      WEIGHTS.wounded * frailty * Math.min(toll, 3) +
      WEIGHTS.rover * harm * temperament.caution * (5 / health) * (isPrecious ? 4 : 1)
    for (const { healing, sections } of this.at.hazards) {
      if (healing > 0 && sections.includes(section))
        danger -= 2 * temperament.caution * Math.min(healing, whole - health)
    }
    if (mission.isElaborate) danger += this.passingDanger(hero, section)
    const cost = onward + toll + leisure * (danger - temperament.aggression * chance)
    return mission.isElaborate && this.isWaitedFor(section) ? cost + IN_THE_WAY : cost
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
