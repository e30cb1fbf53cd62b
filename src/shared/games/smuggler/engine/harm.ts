// Wounds, deaths, damage and repairs.
import { counted } from '../../../base/text'
import { DAMAGE_NAMES } from '../model/words'
import { lose, result, type Step } from './context'
import { componentOf, nameOf, next, type Status } from './game'
import { loseLoad } from './loads'
import { CAPTAIN } from './scenario'
import { crewAt, perilOf, REALLY_DAMAGED } from './ship'

export function leave({ game }: Step, member: number, status: Status): void {
  game.crew = game.crew.filter((it) => it !== member)
  game.status[member] = status
}

export function wound({ game, report }: Step, member: number, count = 1): void {
  game.wounds[member] += count
  report?.(result(`${nameOf(game, member)} now has ${counted(game.wounds[member], 'wound')}.`))
}

export function kill(step: Step, member: number): void {
  if (member === CAPTAIN) return lose(step, 'captain')
  leave(step, member, 'slain')
  step.report?.(result(`${nameOf(step.game, member)} is killed.`))
}

function setDamage({ game, report }: Step, component: number, level: number): void {
  game.damage[component] = level
  report?.(result(`${componentOf(game, component).name} is now ${DAMAGE_NAMES[level]}.`))
}

export const mend = (step: Step, component: number): void =>
  setDamage(step, component, step.game.damage[component] - 1)

export function damage(step: Step, component: number): void {
  const { game } = step
  const { part } = componentOf(game, component)
  const level = game.damage[component] + 1
  setDamage(step, component, level)
  if (part !== 'lounge' || level === REALLY_DAMAGED) {
    for (const load of game.loads) if (load.hold === component) loseLoad(step, load, 'Lost')
  }
  if (game.ship === 'landed') return
  if (part === 'cockpit' || part === 'lounge') {
    // The captain comes last, since that death ends the game.
    for (const member of crewAt(game, part).toSorted((a, b) => b - a)) {
      if (level === REALLY_DAMAGED) kill(step, member)
      else wound(step, member)
    }
  }
  const peril = perilOf(game)
  if (peril && game.outcome === 'playing') lose(step, peril)
}

/** Each falls at random on a component that can still be damaged. */
export function takeHits(step: Step, left: number): void {
  const { game, report } = step
  if (left <= 0) return
  next(game, { at: 'hits', left: left - 1 })
  if (game.battle && game.battle.armour > 0) {
    game.battle.armour--
    return report?.(result('The hull takes the hit.'))
  }
  const among = game.damage.flatMap((level, component) => (level < REALLY_DAMAGED ? component : []))
  if (among.length === 0) return lose(step, 'destroyed')
  next(game, { at: 'roll', roll: { for: 'pick', what: 'component', among } })
}
