// Works through the pending steps until one needs an action.
import { IMPROVEMENTS, type Improvement } from '../model/terms'
import { battleTurn, canFire, fightersFire, fightTurn, troopersFire } from './combat'
import type { ActionContext } from './context'
import { approach, landing, leg, morning, night } from './days'
import { beginEffect } from './effects'
import type { Automatic, Game, Pending } from './game'
import { takeHits } from './harm'
import { isForegone, makeRoll } from './rolling'
import { canDo } from './ship'

export function canImprove({ scenario, levels, points }: Game, what: Improvement): boolean {
  const price = scenario.level.sheet.prices[what]
  return points >= price.points && levels[what] < price.most
}

/** False for a step that runs by itself, and for a decision with nothing left in it. */
function waits(game: Game, pending: Pending): boolean {
  switch (pending.at) {
    case 'start':
    case 'plan':
    case 'costs':
    case 'partner':
    case 'daring':
    case 'expose':
    case 'offer':
    case 'luck':
      return true
    case 'spend':
      return IMPROVEMENTS.some((what) => canImprove(game, what))
    case 'work':
      return game.crew.some(
        (member) => game.tasks[member] && canDo(game, member, game.tasks[member]),
      )
    case 'shoot':
      return game.fight!.troopers > 0 && game.fight!.ready.length > 0
    case 'guns':
      return game.battle!.fired.length === 0 || canFire(game)
    case 'debt':
      return pending.amount > 0
    case 'sale':
      return game.credits >= pending.cost && (pending.what === 'luck' || game.wanted[game.at] > 0)
    case 'roll':
      return !isForegone(game, pending.roll)
    default:
      pending satisfies Automatic
      return false
  }
}

function run(context: ActionContext, pending: Pending): void {
  switch (pending.at) {
    case 'morning':
      return morning(context)
    case 'night':
      return night(context)
    case 'leg':
      return leg(context, pending.route, pending.index)
    case 'approach':
      return approach(context)
    case 'landing':
      return landing(context)
    case 'effect':
      return beginEffect(context, pending.effect, pending.source)
    case 'hits':
      return takeHits(context, pending.left)
    case 'fight-turn':
      return fightTurn(context)
    case 'troopers-fire':
      return troopersFire(context, pending.left)
    case 'battle-turn':
      return battleTurn(context)
    case 'fighters-fire':
      return fightersFire(context, pending.next)
    case 'roll':
      return makeRoll(context, pending.roll)
    case 'work':
      context.game.tasks.fill(undefined)
  }
}

export function advance(context: ActionContext): void {
  const { game } = context
  while (game.outcome === 'playing') {
    if (waits(game, game.stack[game.stack.length - 1])) return
    run(context, game.stack.pop()!)
  }
  game.stack = []
}
