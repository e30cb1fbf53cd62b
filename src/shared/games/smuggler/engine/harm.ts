// Wounds, deaths, damage and repairs.
import { counted } from '../../../base/text'
import { DAMAGE_NAMES } from '../model/words'
import { lose, result, type ActionContext } from './context'
import { componentOf, nameOf, next, type Status } from './game'
import { loseLoad } from './loads'
import { CAPTAIN } from './scenario'
import { crewAt, perilOf, REALLY_DAMAGED } from './ship'

export function leave({ game }: ActionContext, member: number, status: Status): void {
  game.crew = game.crew.filter((it) => it !== member)
  game.status[member] = status
}

export function wound({ game, report }: ActionContext, member: number, count = 1): void {
  game.wounds[member] += count
  report?.(result(`${nameOf(game, member)} now has ${counted(game.wounds[member], 'wound')}.`))
}

export function kill(context: ActionContext, member: number): void {
  if (member === CAPTAIN) return lose(context, 'captain')
  leave(context, member, 'slain')
  context.report?.(result(`${nameOf(context.game, member)} is killed.`))
}

function setDamage({ game, report }: ActionContext, component: number, level: number): void {
  game.damage[component] = level
  report?.(result(`${componentOf(game, component).name} is now ${DAMAGE_NAMES[level]}.`))
}

export const mend = (context: ActionContext, component: number): void =>
  setDamage(context, component, context.game.damage[component] - 1)

export function damage(context: ActionContext, component: number): void {
  const { game } = context
  const { part } = componentOf(game, component)
  const level = game.damage[component] + 1
  setDamage(context, component, level)
  if (part !== 'lounge' || level === REALLY_DAMAGED) {
    for (const load of game.loads) if (load.hold === component) loseLoad(context, load, 'Lost')
  }
  if (game.ship === 'landed') return
  if (part === 'cockpit' || part === 'lounge') {
    // The captain comes last, since that death ends the game.
    for (const member of crewAt(game, part).toSorted((a, b) => b - a)) {
      if (level === REALLY_DAMAGED) kill(context, member)
      else wound(context, member)
    }
  }
  const peril = perilOf(game)
  if (peril && game.outcome === 'playing') lose(context, peril)
}

/** Each falls at random on a component that can still be damaged. */
export function takeHits(context: ActionContext, left: number): void {
  const { game, report } = context
  if (left <= 0) return
  next(game, { at: 'hits', left: left - 1 })
  if (game.battle && game.battle.armour > 0) {
    game.battle.armour--
    return report?.(result('The hull takes the hit.'))
  }
  const among = game.damage.flatMap((level, component) => (level < REALLY_DAMAGED ? component : []))
  if (among.length === 0) return lose(context, 'destroyed')
  next(game, { at: 'roll', roll: { for: 'pick', what: 'component', among } })
}
