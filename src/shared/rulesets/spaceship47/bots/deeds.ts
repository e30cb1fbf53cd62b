// What a Hero should do in the Action phase.
import { criticalDamage } from '../defaults'
import type { HeroChoice } from '../engine/choices'
import { OFF_MAP, usesLeft } from '../engine/game'
import { canAttempt } from '../engine/tasks'
import type { Weapon } from '../schema'
import type { Agenda } from './agenda'
import { costOfFailing, taskChance } from './goals'
import type { Order } from './orders'
import type { Situation } from './situation'

const WORTH_OF_A_TASK = 8
const COST_OF_A_HERO = 12
const COST_OF_LOSING = 200

export class Doer {
  constructor(
    private readonly at: Situation,
    private readonly agenda: Agenda,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
  ) {}

  /** The Hero's most valuable action, if any is worth taking. */
  bestOf(hero: number, order: Order): HeroChoice | undefined {
    const { enemies, game, mission } = this.at
    const here = game.section[hero]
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
      const aims =
        card.kind === 'grenade'
          ? game.routes.targets(here)
          : card.kind === 'beam'
            ? undefined
            : enemies
      const count = (aims ?? game.routes.beamShots(here)).length
      for (let index = 0; index < count; index++) {
        const aim = aims ? aims[index] : index
        const value = this.valueOf(hero, weapon, aim) - price
        if (value > most) [best, most] = [{ do: 'attack', hero, weapon, aim }, value]
      }
    }
    return best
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
    const { game, mission, terrain } = this.at
    const { routes } = game
    const here = game.section[hero]
    const weapon = mission.heroes[hero].weapons[slot]
    if (weapon.kind === 'grenade') {
      const onTarget = this.blastValue(weapon, aim)
      const joined = routes.joined(aim)
      if (onTarget <= 0 || joined.length === 0) return onTarget
      const chance = terrain.lines.throwChance(hero, slot, here, aim)
      let astray = 0
      for (const lands of joined) astray += this.blastValue(weapon, lands)
      return chance * onTarget + ((1 - chance) * astray) / joined.length
    }
    if (weapon.kind !== 'beam') {
      const section = game.section[aim]
      const isInReach = weapon.kind === 'melee' ? section === here : routes.canTarget(here, section)
      return isInReach && section !== OFF_MAP ? this.shotValue(hero, slot, aim) : 0
    }
    let value = 0
    for (const section of routes.beamShots(here)[aim]) {
      for (
        let creature = 0;
        game.crowd[section] > 0 && creature < game.section.length;
        creature++
      ) {
        if (game.section[creature] === section) value += this.shotValue(hero, slot, creature)
      }
    }
    return value
  }

  private shotValue(hero: number, slot: number, target: number): number {
    const weapon = this.at.mission.heroes[hero].weapons[slot]
    const { success, critical } = this.at.figures.hitOdds[hero][slot][target]
    return (
      (success - critical) * this.damageValue(target, weapon.damage) +
      critical * this.damageValue(target, criticalDamage(weapon))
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
    const { figures, game, mission, temperament } = this.at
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
    const whole = figures.isPrecious[creature] || isLast ? COST_OF_LOSING : COST_OF_A_HERO
    return damage >= health
      ? -whole
      : -(1 + temperament.caution) * Math.min(whole, 20) * (damage / health) * 0.35
  }
}
