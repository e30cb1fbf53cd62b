import { SIDES } from '../../../play/dice-actions'
import type { Bot } from '../../../simulation/bots'
import { blastVictims } from '../engine/actions'
import {
  activeHero,
  distanceTo,
  droidBeside,
  isStanding,
  threatsAt,
  type Game,
  type Move,
  type Pace,
} from '../engine/game'
import { canMove, movesFor } from '../engine/moves'
import { attacks, legalChoices, tasks, WEAPON_FOR, type Choice } from '../engine/options'
import { otherEnd, type Station } from '../engine/station'
import { shipGuards } from '../engine/turn'
import { MEDPAC_TARGET, RUN_BONUS } from '../model/numbers'
import { PASSING_ATTACKS, STEP } from './field'
import { Plans, type Plan } from './plan'
import { chanceToBeat, duelCost, GOING_LAST, harm, TURN } from './risks'

/** How much a Hero minds danger, as turns go by with no headway. Without this one could dither for ever. */
const CAUTION = [1, 0.7, 0.5, 0.3, 0.15, 0]
const PATIENCE = 2

interface Headway {
  key?: string
  least: number
  idle: number
}

const PACES = ['walk', 'run', 'flee'] as const

/** Takes whichever choice leaves the least expected cost, looking one roll ahead. */
export class StandardBot implements Bot<Game, Choice> {
  private readonly plans = new Plans()
  private headway: Headway[] = []

  constructor(private readonly station: Station) {
    this.begin()
  }

  begin(): void {
    this.headway = this.station.heroes.map(() => ({ least: Infinity, idle: 0 }))
  }

  decide(game: Game): Choice {
    if (game.phase !== 'choose' && game.phase !== 'move') return legalChoices(game)[0]
    const { space, foes } = activeHero(game)
    const isMoving = game.phase === 'move'
    const plan = this.plans.for(game)
    const mood = this.mood(game, plan)
    const think = () =>
      isMoving ? bestMove(game, plan, mood) : choose(game, this.plans, plan, mood)
    // A door that has opened may have put in view an enemy who is not yet in the fight.
    if (foes.length !== threatsAt(game, space).length) return think()

    const roll = isMoving ? game.spaces * PACES.length + PACES.indexOf(game.pace) : 0
    const key = (roll * CAUTION.length + mood) * plan.costs.length + space
    let choice = plan.decided.get(key)
    if (!choice) plan.decided.set(key, (choice = think()))
    return choice
  }

  private mood(game: Game, { key, costs }: Plan): number {
    const headway = this.headway[game.hero]
    if (game.phase === 'choose') {
      const cost = costs[activeHero(game).space]
      const isNearer = key !== headway.key || cost < headway.least
      if (isNearer) this.headway[game.hero] = { key, least: cost, idle: 0 }
      else headway.idle++
    }
    return Math.min(CAUTION.length - 1, Math.floor(this.headway[game.hero].idle / PATIENCE))
  }
}

function cheapest<Option>(options: readonly Option[], costOf: (option: Option) => number): Option {
  if (options.length === 1) return options[0]
  let [best, least] = [options[0], Infinity]
  for (const option of options) {
    const cost = costOf(option)
    if (cost < least) [best, least] = [option, cost]
  }
  return best
}

function bestMove(game: Game, plan: Plan, mood: number): Choice {
  const { to } = cheapest(game.moves, (it) => landing(game, plan, it, game.pace, CAUTION[mood]))
  return { do: 'move', to }
}

function choose(game: Game, plans: Plans, plan: Plan, mood: number): Choice {
  const { space, foes } = activeHero(game)
  const caution = CAUTION[mood]
  // In a fixed order, so that a tie goes the same way whoever won the initiative.
  const actions = [...attacks(game).sort((a, b) => a.enemy - b.enemy), ...tasks(game)]
  const costOf = (choice: Choice) => actionCost(game, plans, plan, choice)
  const action = actions.length > 0 ? cheapest(actions, costOf) : undefined
  const cost = action ? costOf(action) : Infinity
  if (action && cost < Infinity) {
    if (!canMove(game)) return action
    // The plan's cost counts the best action here, so one that matches it is on the way.
    if (cost <= plan.costs[space] + STEP / 2 && (foes.length === 0 || mood > 0)) return action
    if (foes.length > 0 && (caution === 0 || cost <= moveCost(game, plan, 'flee', caution)))
      return action
  }
  if (!canMove(game)) return { do: 'wait' }
  if (foes.length > 0) return { do: 'flee' }
  return { do: cheapest(['walk', 'run'] as const, (pace) => moveCost(game, plan, pace, caution)) }
}

/** The expected cost of the game after rolling to move, and then moving well. */
function moveCost(game: Game, plan: Plan, pace: Pace, caution: number): number {
  let total = 0
  for (let face = 1; face <= SIDES; face++) {
    let least = Infinity
    for (const move of movesFor(game, face + (pace === 'run' ? RUN_BONUS : 0))) {
      least = Math.min(least, landing(game, plan, move, pace, caution))
    }
    total += least
  }
  return TURN + total / SIDES
}

function landing(game: Game, plan: Plan, { to, items }: Move, pace: Pace, caution: number): number {
  const hero = activeHero(game)
  if (to === plan.goal && game.controlRoomReached && shipGuards(game).length === 0) return -1
  let cost = plan.costs[to]
  for (const item of items) {
    const { kind } = game.station.items[item]
    cost = Math.min(cost - plan.reward(kind), plan.withItem(kind, to))
  }

  let [danger, isWatched] = [0, false]
  for (const { enemy, distance } of game.layout.threats(to)) {
    if (!isStanding(game, enemy)) continue
    const first = pace === 'run' || hero.foes.includes(enemy) ? 1 : GOING_LAST
    danger += harm(game, hero, enemy, distance) * (first + PASSING_ATTACKS - GOING_LAST)
    isWatched = true
  }
  if (hero.wounds > 0 && !isWatched && droidBeside(game, to) >= 0) {
    cost = Math.min(cost, plan.healed(to))
  }
  return cost + danger * caution
}

/** The expected cost of the game if the Hero keeps at that until it is done. */
function actionCost(game: Game, plans: Plans, plan: Plan, choice: Choice): number {
  const { station } = game
  const hero = activeHero(game)
  const { space, wounds } = hero
  const fire = hero.foes.length > 0 ? plan.fire[space] : 0
  const work = (target: number) => (TURN + fire) / chanceToBeat(game, wounds, target)
  switch (choice.do) {
    case 'shoot':
    case 'strike':
    case 'throw': {
      const { enemy } = choice
      const distance = distanceTo(game, enemy)
      const fight = duelCost(game, hero, { enemy, distance, fire }, WEAPON_FOR[choice.do])
      if (fight === Infinity) return fight
      const fallen = choice.do === 'throw' ? blastVictims(game, enemy) : [enemy]
      return fight + plans.without(game, fallen).costs[space]
    }
    case 'medpac':
      return work(MEDPAC_TARGET) + Math.min(plan.healed(space), plan.costs[space] - 4 * TURN)
    case 'hotwire': {
      const { ends, target } = station.blastDoors[choice.door]
      return work(target) + STEP + plan.costs[otherEnd(ends, space)]
    }
    case 'repair':
      return wounds > 0 ? work(station.droids[choice.droid].repair!) + plan.healed(space) : Infinity
    case 'hack':
      return plan.hacks[choice.computer]
    default:
      return Infinity
  }
}
