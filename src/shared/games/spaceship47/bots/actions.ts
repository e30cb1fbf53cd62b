// What a Hero should do in the Action phase.
import { aims } from '../engine/attacks'
import type { HeroChoice } from '../engine/choices'
import { OFF_MAP, usesLeft } from '../engine/game'
import { canAttempt } from '../engine/tasks'
import type { Weapon } from '../model/schema'
import { reaches } from '../model/weapon-kinds'
import type { Agenda } from './agenda'
import { costOfFailing, taskChance } from './goals'
import type { Order } from './orders'
import type { Situation } from './situation'

const WORTH_OF_A_TASK = 8
const COST_OF_A_HERO = 12
const COST_OF_LOSING = 200

export class ActionChooser {
  constructor(
    private readonly at: Situation,
    private readonly agenda: Agenda,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
  ) {}

  /** The Hero's most valuable action, if any is worth taking. */
  bestOf(hero: number, order: Order): HeroChoice | undefined {
    const { enemies, game, mission } = this.at
    let best: HeroChoice | undefined
    let most = 0

    for (const goal of this.agenda.goals) {
      if (goal.kind !== 'task' || !canAttempt(game, hero, goal.subject)) continue
      const chance = taskChance(this.at, hero, goal.subject)
      // One who was not sent tries only if a failure would cost little.
      const value =
        chance * WORTH_OF_A_TASK -
        (order.goal === goal || order.slack < 1 ? 0 : 4 * (1 - chance) * costOfFailing(this.at))
      if (value > most) [best, most] = [{ do: 'task', hero, task: goal.subject }, value]
    }

    const { weapons } = mission.heroes[hero]
    for (let weapon = 0; weapon < weapons.length && enemies.length > 0; weapon++) {
      if (usesLeft(game, hero, weapon) <= 0) continue
      const card = weapons[weapon]
      const price = card.uses === undefined ? 0 : this.priceOf(card, order)
      const candidates = this.aimsOf(hero, weapon)
      for (let index = 0; index < candidates.length; index++) {
        const aim = candidates[index]
        const value = this.valueOf(hero, weapon, aim) - price
        if (value > most) [best, most] = [{ do: 'attack', hero, weapon, aim }, value]
      }
    }
    return best
  }

  /** Those worth weighing, which a friend never is. An enemy out of reach has no value. */
  private aimsOf(hero: number, slot: number): readonly number[] {
    const { enemies, game, mission } = this.at
    return mission.heroes[hero].arms[slot].aim === 'creature' ? enemies : aims(game, hero, slot)
  }

  /** What a use is worth keeping for. It falls as the enemies, the time or the Hero run out. */
  private priceOf({ damage }: Weapon, { slack }: Order): number {
    const { enemies, game, temperament } = this.at
    let best = 0
    for (const enemy of enemies)
      best = Math.max(
        best,
        this.worth[enemy] * Math.min(1, damage / this.at.mission.creatures[enemy].health),
      )
    const toCome = enemies.length + Number(game.standing.includes('in-reserve'))
    return temperament.thrift * best * (1 - 1 / toCome) * Math.max(0, Math.min(1, slack / 4))
  }

  private valueOf(hero: number, slot: number, aim: number): number {
    const { game, mission } = this.at
    const here = game.section[hero]
    const arm = mission.heroes[hero].arms[slot]
    switch (arm.aim) {
      case 'creature': {
        const section = game.section[aim]
        const isInReach = section !== OFF_MAP && reaches(game.routes, arm.reach, here, section)
        return isInReach ? this.shotValue(hero, slot, aim) : 0
      }
      case 'shot':
        return this.beamValue(hero, slot, game.routes.beamShots(here)[aim])
      case 'landing':
        return this.throwValue(hero, slot, aim)
    }
  }

  private throwValue(hero: number, slot: number, aim: number): number {
    const { game, mission, terrain } = this.at
    const weapon = mission.heroes[hero].weapons[slot]
    const onTarget = this.blastValue(weapon, aim)
    const joined = game.routes.joined(aim)
    if (onTarget <= 0 || joined.length === 0) return onTarget
    const chance = terrain.lines.throwChance(hero, slot, game.section[hero], aim)
    let astray = 0
    for (const lands of joined) astray += this.blastValue(weapon, lands)
    return chance * onTarget + ((1 - chance) * astray) / joined.length
  }

  private beamValue(hero: number, slot: number, shot: readonly number[]): number {
    const { game } = this.at
    let value = 0
    for (const section of shot) {
      if (game.crowd[section] === 0) continue
      for (let creature = 0; creature < game.section.length; creature++) {
        if (game.section[creature] === section) value += this.shotValue(hero, slot, creature)
      }
    }
    return value
  }

  private shotValue(hero: number, slot: number, target: number): number {
    const arm = this.at.mission.heroes[hero].arms[slot]
    const { success, critical } = this.at.estimates.hitOdds[hero][slot][target]
    return (
      (success - critical) * this.damageValue(target, arm.damage) +
      critical * this.damageValue(target, arm.critical)
    )
  }

  private blastValue({ blast, damage }: Weapon, lands: number): number {
    const { section, routes } = this.at.game
    const joined = routes.joined(lands)
    let value = 0
    for (let creature = 0; creature < section.length; creature++) {
      const isHit =
        section[creature] === lands ? blast !== 'joined-only' : joined.includes(section[creature])
      if (isHit) value += this.damageValue(creature, damage)
    }
    return value
  }

  private damageValue(creature: number, damage: number): number {
    const { estimates, game, mission, temperament } = this.at
    const health = game.health[creature]
    if (creature >= mission.heroCount) {
      // Counted against the health that is left, which favours finishing one enemy before the next.
      const share = Math.min(damage, health)
      return (
        this.worth[creature] *
        (damage >= health ? 1 : 0.4 * (share / health + share / mission.creatures[creature].health))
      )
    }
    const isLast = game.health.every(
      (left, other) => other === creature || other >= mission.partySize || left === 0,
    )
    const whole = estimates.isPrecious[creature] || isLast ? COST_OF_LOSING : COST_OF_A_HERO
    return damage >= health
      ? -whole
      : -(1 + temperament.caution) * Math.min(whole, 20) * (damage / health) * 0.35
  }
}
