// Works through the pending steps until one needs an action.
import { IMPROVEMENTS, type Improvement } from '../model/terms'
import { battleTurn, canFire, fightersFire, fightTurn, troopersFire } from './combat'
import type { Step } from './context'
import { approach, landing, leg, morning, night } from './days'
import { beginEffect } from './effects'
import type { Game, Pending } from './game'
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
      return false
  }
}

function run(step: Step, pending: Pending): void {
  switch (pending.at) {
    case 'morning':
      return morning(step)
    case 'night':
      return night(step)
    case 'leg':
      return leg(step, pending.route, pending.index)
    case 'approach':
      return approach(step)
    case 'landing':
      return landing(step)
    case 'effect':
      return beginEffect(step, pending.effect, pending.source)
    case 'hits':
      return takeHits(step, pending.left)
    case 'fight-turn':
      return fightTurn(step)
    case 'troopers-fire':
      return troopersFire(step, pending.left)
    case 'battle-turn':
      return battleTurn(step)
    case 'fighters-fire':
      return fightersFire(step, pending.next)
    case 'roll':
      return makeRoll(step, pending.roll)
    case 'work':
      step.game.tasks.fill(undefined)
  }
}

export function advance(step: Step): void {
  const { game } = step
  while (game.outcome === 'playing') {
    if (waits(game, game.stack[game.stack.length - 1])) return
    run(step, game.stack.pop()!)
  }
  game.stack = []
}
