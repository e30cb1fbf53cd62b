// Where a Hero should go: to the control room or ship, by way of any errand that pays.
import { activeHero, copyGame, isStanding, threatsAt, type Game } from '../engine/game'
import type { Choice } from '../engine/options'
import { shipGuards } from '../engine/turn'
import type { ItemKind } from '../model/schema'
import { fireOver, PASSING_ATTACKS, spread, STEP, type Field, type Source } from './field'
import { chanceToBeat, DETONATOR, harm, TURN, WOUND_COSTS, type Kit } from './risks'

/** Stands for the cost of a game that cannot be won as things are, so that errands still draw. */
const FAR = 50
const FIRST_WEAPON = 0.25
const REWARDS: Record<ItemKind, number> = {
  blaster: 0.08,
  sabre: 0.06,
  detonator: DETONATOR,
  medpac: 0.05,
}
const DOOR_REWARD = 0.03
const SHUT_DOWN_REWARD = 0.06

export class Plan {
  readonly goal: number
  /** The expected cost of a round of the enemies' attacks, by space. */
  readonly fire: Field
  readonly costs: Field
  /** By computer: the cost from its space, if the Hero sets to work. */
  readonly hacks: number[]
  /** Decisions that have been worked out already. */
  readonly decided = new Map<number, Choice>()
  private readonly kit: Kit
  private readonly direct = new Map<string, Field>()

  constructor(
    private readonly game: Game,
    readonly key: string,
  ) {
    const { station, layout } = game
    const { wounds, blaster, sabre, detonators } = activeHero(game)
    this.kit = { wounds, blaster, sabre, detonators }
    this.goal = game.controlRoomReached ? station.ship : station.controlRoom
    this.fire = fireOver(game, this.kit)

    const sources = this.goals(this.kit, this.fire)
    station.items.forEach(({ kind, space }, item) => {
      const isSpare = (kind === 'blaster' || kind === 'sabre') && this.kit[kind]
      if (!game.taken[item] && !isSpare) sources.push([space, this.withItem(kind, space)])
    })
    station.droids.forEach(({ space, repair }, droid) => {
      if (wounds === 0) return
      const work = game.broken[droid] ? TURN / chanceToBeat(game, wounds, repair!) : 0
      for (const at of [space, ...layout.beside[space]]) {
        if (threatsAt(game, at).length === 0) {
          sources.push([at, work + this.healed(at)])
        }
      }
    })
    this.hacks = station.computers.map(({ space, target, opens, shutsDown }, computer) => {
      const reward =
        DOOR_REWARD * opens.filter((link) => layout.isClosed(link)).length +
        SHUT_DOWN_REWARD * shutsDown.filter((enemy) => isStanding(game, enemy)).length
      if (game.hacked[computer] || reward === 0) return Infinity
      const work = (TURN + this.fire[space]) / chanceToBeat(game, wounds, target)
      const cost = this.onward('', {}, space) + work - reward
      sources.push([space, cost])
      return cost
    })
    this.costs = spread(game, this.kit, this.fire, sources)
  }

  reward(kind: ItemKind): number {
    const isFirst = (kind === 'blaster' || kind === 'sabre') && !this.kit.blaster && !this.kit.sabre
    return isFirst ? FIRST_WEAPON : REWARDS[kind]
  }

  /** The cost from a space, having just picked that up. */
  withItem(kind: ItemKind, space: number): number {
    if (kind === 'medpac' && this.kit.wounds > 0) return this.healed(space)
    const change =
      kind === 'detonator' ? { detonators: 1 } : kind === 'medpac' ? {} : { [kind]: true }
    return this.onward(kind, change, space) - this.reward(kind)
  }

  /** The cost from a space, having just been made Healthy. */
  healed(space: number): number {
    return this.onward('healed', { wounds: 0 }, space) - WOUND_COSTS[this.kit.wounds]
  }

  /** The control room must be stopped in, so it may pay to defeat those who watch it first. */
  private goals(kit: Kit, fire: Field): Source[] {
    const { game, goal } = this
    if (game.controlRoomReached) return this.boarding(kit, fire)
    const watchers = threatsAt(game, goal).map(({ enemy, distance }): Source => {
      const rest = fire[goal] - harm(game, kit, enemy, distance)
      return [game.station.enemies[enemy].space, distance * STEP + rest * PASSING_ATTACKS]
    })
    return [[goal, fire[goal] * PASSING_ATTACKS], ...watchers]
  }

  /** The way to a guarded ship leads through each of its guards, the furthest first. It is worked out backwards. */
  private boarding(kit: Kit, fire: Field): Source[] {
    const { game, goal } = this
    const guards = shipGuards(game).map(({ enemy }) => enemy)
    return guards.reduce<Source[]>(
      (onward, enemy, at) => {
        const { space } = game.station.enemies[enemy]
        const cost = spread(defeating(game, guards.slice(at)), kit, fire, onward)[space]
        // One that stands beyond a drop can still be shot from above.
        return [[space, cost < Infinity ? cost : onward[0][1]]]
      },
      [[goal, 0]],
    )
  }

  /** Straight to the goal, for the Hero with something changed. */
  private onward(key: string, change: Partial<Kit>, space: number): number {
    let costs = this.direct.get(key)
    if (!costs) {
      const kit = { ...this.kit, ...change }
      const fire = kit.wounds === this.kit.wounds ? this.fire : fireOver(this.game, kit)
      this.direct.set(key, (costs = spread(this.game, kit, fire, this.goals(kit, fire))))
    }
    return Math.min(FAR, costs[space])
  }
}

/** Of all the plans that are kept, for the sake of memory. */
const MOST_SPACES = 200_000

/** The plans of one station. Most games pass through the same few. */
export class Plans {
  private readonly kept = new Map<string, Plan>()

  for(game: Game): Plan {
    const key = planKey(game)
    let plan = this.kept.get(key)
    if (!plan) {
      if (this.kept.size * game.station.board.ids.length > MOST_SPACES) this.kept.clear()
      this.kept.set(key, (plan = new Plan(copyGame(game), key)))
    }
    return plan
  }

  /** The plan once those enemies are defeated. */
  without(game: Game, fallen: readonly number[]): Plan {
    return this.for(defeating(game, fallen))
  }
}

function defeating(game: Game, fallen: readonly number[]): Game {
  const enemyWounds = [...game.enemyWounds]
  for (const enemy of fallen) enemyWounds[enemy] = game.station.enemies[enemy].lives
  return { ...game, enemyWounds }
}

/** All that a plan depends on. */
function planKey(game: Game): string {
  const { wounds, blaster, sabre, detonators, medpacs } = activeHero(game)
  const codes = [
    wounds,
    +blaster,
    +sabre,
    Math.min(1, detonators),
    Math.min(1, medpacs),
    +game.controlRoomReached,
  ]
  for (const count of game.enemyWounds) codes.push(count)
  for (const flags of [game.taken, game.broken, game.hacked])
    for (const it of flags) codes.push(+it)
  return String.fromCharCode(...codes) + game.layout.key
}
