// What a Hero should do with its action, or with its move if a power takes that.
import { aims } from '../../engine/heroes/attacks'
import type { HeroChoice } from '../../engine/choices'
import { NO_ONE, OFF_MAP, scopeOf } from '../../engine/game'
import { countOf, usesLeft } from '../../engine/position'
import { damageTo } from '../../engine/health'
import { powerAims } from '../../engine/heroes/powers'
import { canAttempt } from '../../engine/heroes/tasks'
import { clearable } from '../../engine/terrain'
import type { Weapon } from '../../model/schema'
import { reaches } from '../../model/weapon-kinds'
import type { Agenda } from './agenda'
import { WEIGHTS } from '../bot'
import type { Deadline } from './deadline'
import type { Foresight } from './foresight'
import { chanceOf, choiceFor, clearChance, costOfFailing, powerOdds, taskChance } from './goals'
import type { Order } from './orders'
import type { Situation } from './situation'
import { worthOf, worthOfDamage, worthOfStatus, worthOfTerrain, type Position } from './worth'

/** What a power with few uses is saved for. */
const GOOD_USE_OF_A_POWER = 0.8

export const worthOfAnyEnemy = ({ estimates }: Situation, enemy: number): number =>
  0.3 + WEIGHTS.threat * estimates.threat[enemy]

export class ActionChooser {
  private readonly position: Position
  // The best choice so far of the Hero in question, its value, and the value of its best plain one.
  private best: HeroChoice | undefined
  private most = 0
  private usual = 0
  private hasStraggler = false

  constructor(
    private readonly at: Situation,
    private readonly agenda: Agenda,
    /** What defeating each enemy is worth, in rounds. */
    private readonly worth: readonly number[],
    private readonly orders: readonly Order[],
    private readonly deadline: Deadline,
    foresight: Foresight,
  ) {
    this.position = {
      at,
      worthOfDefeating: (it) => (at.enemies.includes(it) ? worth[it] : worthOfAnyEnemy(at, it)),
      worthOfHurting(enemy, damage) {
        // Counted against the health that is left, which favours finishing one enemy before the next.
        const [health, whole] = [at.game.health[enemy], at.mission.creatures[enemy].health]
        const share = damage >= health ? 1 : WEIGHTS.dent * (damage / health + damage / whole)
        const isNow = at.game.phase === 'action' && at.enemies.includes(enemy)
        return share * (worth[enemy] + (isNow ? foresight.gainOfDefeating(enemy) : 0))
      },
      headings: (hero) => [orders[hero].field],
      worthOfATurn: () => this.usual,
    }
  }

  /** The Hero's most valuable action, if any is worth taking. */
  bestOf(hero: number): HeroChoice | undefined {
    this.best = undefined
    this.most = 0
    this.weighGoals(hero)
    this.weighAttacks(hero)
    if (this.at.mission.usesFormat2) {
      this.weighWhatIsAtHand(hero)
      this.usual = this.most
      this.weighPowers(hero)
    }
    return this.best
  }

  /** A power that is a better use of the Hero's move than a step of that worth. */
  insteadOfMoving(hero: number, worth: number): HeroChoice | undefined {
    const { field, slack } = this.orders[hero]
    this.best = undefined
    this.most = Math.max(0, worth) * (slack < WEIGHTS.hurry ? 1.5 : 1)
    this.usual = field[this.at.game.section[hero]] >= 2 ? Math.max(0, worth) : 0
    this.weighGoals(hero)
    this.weighPowers(hero)
    return this.best
  }

  private offer(choice: HeroChoice, value: number): void {
    if (value <= this.most) return
    this.best = choice
    this.most = value
  }

  private weighGoals(hero: number): void {
    const { at } = this
    const order = this.orders[hero]
    for (const goal of this.agenda.goals) {
      const choice = choiceFor(at.game, goal, hero)
      if (!choice) continue
      const chance = chanceOf(at, goal, hero)
      // One who was not sent tries a task only if a failure would cost little.
      const isCarefree = goal.kind !== 'task' || order.goal === goal || order.slack < 1
      const risk = isCarefree ? 0 : 4 * (1 - chance) * costOfFailing(at, hero, goal.subject)
      this.offer(choice, chance * WEIGHTS.goal - risk)
    }
  }

  private weighAttacks(hero: number): void {
    const { deadline } = this
    const { enemies, game, mission, plot } = this.at
    const { weapons } = mission.heroes[hero]
    this.hasStraggler =
      deadline.isDesperate && mission.heroes.some((_, it) => deadline.worthOfLosing(it) > 0)
    if (enemies.length === 0 && !this.hasStraggler) return
    for (let weapon = 0; weapon < weapons.length; weapon++) {
      if (usesLeft(game, hero, weapon) <= 0) continue
      const card = weapons[weapon]
      let price = card.uses === undefined ? 0 : this.priceOf(card, hero)
      if (card.onUse)
        price -= worthOf(plot.changesIn(card.onUse), this.position, scopeOf(game, hero))
      const candidates = this.aimsOf(hero, weapon)
      for (let index = 0; index < candidates.length; index++) {
        const aim = candidates[index]
        const value = this.valueOf(hero, weapon, aim) - price
        if (value > this.most) this.offer({ do: 'attack', hero, weapon, aim }, value)
      }
    }
  }

  /** Tasks and terrain that no goal asks for. */
  private weighWhatIsAtHand(hero: number): void {
    const { at, position } = this
    const { game, mission, plot } = at
    mission.tasks.forEach(({ card, then }, task) => {
      if (!then || !canAttempt(game, hero, task)) return
      const chance = taskChance(at, hero, task)
      const worth = worthOf(plot.changesIn(card.then), position, scopeOf(game, hero))
      const value = chance * worth - (1 - chance) * costOfFailing(at, hero, task)
      this.offer({ do: 'task', hero, task }, value)
    })
    for (const terrain of mission.terrain.keys()) {
      for (const section of clearable(game, hero, terrain)) {
        const worth = worthOfTerrain(position, terrain, section, false)
        this.offer({ do: 'clear', hero, terrain, section }, clearChance(at, hero, terrain) * worth)
      }
    }
  }

  private weighPowers(hero: number): void {
    const { enemies, game, mission, plot } = this.at
    mission.heroes[hero].powers.forEach(({ card }, power) => {
      const price = card.uses === undefined ? 0 : this.saving(hero, GOOD_USE_OF_A_POWER)
      for (const aim of powerAims(game, hero, power)) {
        if (card.aim === 'enemy' && !enemies.includes(aim)) continue
        const scope = scopeOf(
          game,
          hero,
          card.aim === 'hero' || card.aim === 'enemy' ? aim : NO_ONE,
        )
        if (card.aim === 'section') scope.there = aim
        const { success, critical } = powerOdds(game, hero, power, aim)
        const worth = worthOf(plot.changesIn(card.then), this.position, scope)
        const better =
          card.critical && worthOf(plot.changesIn(card.critical), this.position, scope) - worth
        this.offer(
          { do: 'power', hero, power, aim },
          success * worth + critical * (better ?? 0) - price,
        )
      }
    })
  }

  /** Those worth weighing, which a friend is only if it straggles. */
  private aimsOf(hero: number, slot: number): readonly number[] {
    const { enemies, game, mission } = this.at
    const isPlain = mission.heroes[hero].arms[slot].aim === 'creature' && !this.hasStraggler
    return isPlain ? enemies : aims(game, hero, slot)
  }

  private priceOf({ damage }: Weapon, hero: number): number {
    const { enemies } = this.at
    let best = 0
    for (const enemy of enemies)
      best = Math.max(
        best,
        this.worth[enemy] * Math.min(1, damage / this.at.mission.creatures[enemy].health),
      )
    return this.saving(hero, best)
  }

  /** What a use is worth keeping for, given its `best`. It falls as the enemies or the time run out. */
  private saving(hero: number, best: number): number {
    const { enemies, game, plot, temperament } = this.at
    const toCome = Math.max(1, enemies.length + Number(plot.isMoreToCome(game)))
    const leisure = Math.max(0, Math.min(1, this.orders[hero].slack / 4))
    return temperament.thrift * best * (1 - 1 / toCome) * leisure
  }

  private valueOf(hero: number, slot: number, aim: number): number {
    const { game, mission } = this.at
    const here = game.section[hero]
    const arm = mission.heroes[hero].arms[slot]
    switch (arm.aim) {
      case 'creature': {
        const section = game.section[aim]
        const isInReach = section !== OFF_MAP && reaches(game.routes, arm.reach, here, section)
        return isInReach ? this.shotValue(hero, slot, aim) : -Infinity
      }
      case 'shot':
        return this.beamValue(hero, slot, game.routes.beamShots(here)[aim])
      case 'landing':
        return this.throwValue(hero, slot, aim)
    }
  }

  private throwValue(hero: number, slot: number, aim: number): number {
    const { game, costs } = this.at
    const onTarget = this.blastValue(hero, slot, aim)
    const joined = game.routes.joined(aim)
    if (onTarget <= 0 || joined.length === 0) return onTarget
    const chance = costs.lines.throwChance(hero, slot, game.section[hero], aim)
    let astray = 0
    for (const lands of joined) astray += this.blastValue(hero, slot, lands)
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
      (success - critical) * this.hitValue(hero, slot, target, arm.damage) +
      critical * this.hitValue(hero, slot, target, arm.critical)
    )
  }

  private blastValue(hero: number, slot: number, lands: number): number {
    const { blast, damage } = this.at.mission.heroes[hero].weapons[slot]
    const { crowd, section, routes } = this.at.game
    const joined = routes.joined(lands)
    let present = crowd[lands]
    for (let index = 0; index < joined.length; index++) present += crowd[joined[index]]
    if (present === 0) return 0
    let value = 0
    for (let creature = 0; creature < section.length; creature++) {
      const isHit =
        section[creature] === lands ? blast !== 'joined-only' : joined.includes(section[creature])
      if (isHit) value += this.hitValue(hero, slot, creature, damage)
    }
    return value
  }

  private hitValue(hero: number, slot: number, victim: number, damage: number): number {
    const { position } = this
    const { game, mission, plot } = this.at
    const relief =
      this.hasStraggler && victim < mission.heroCount && this.deadline.worthOfLosing(victim)
    if (relief) return relief * Math.min(1, damage / game.health[victim])
    if (!mission.usesFormat2) return worthOfDamage(position, victim, damage)
    const { arms, weapons } = mission.heroes[hero]
    const dealt = damageTo(game, victim, damage, arms[slot].damageType)
    let value = worthOfDamage(position, victim, dealt)
    // A shield that only lasts so many hits has to be worn away.
    mission.statuses.forEach(({ lasts, resist }, status) => {
      if (lasts === 'hit' && resist > 0 && countOf(game, victim, status) > 0)
        value -= worthOfStatus(position, victim, status, 1) / 2
    })
    const scope = scopeOf(game, hero, victim)
    if (dealt >= game.health[victim]) scope.target = NO_ONE
    return value + worthOf(plot.changesIn(weapons[slot].onHit), position, scope)
  }
}
