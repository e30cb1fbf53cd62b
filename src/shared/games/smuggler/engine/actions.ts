// What each choice does.
import { capitalised, counted } from '../../../base/text'
import { ACTIVITY_NAMES, creditsText, signed, STATION_NAMES } from '../model/words'
import { advance, makeRoll, settle } from './advance'
import { costOf, lotFor, rollFor, type Choice } from './choice'
import { action, lose, type ActionContext } from './context'
import { fly, work } from './days'
import {
  componentOf,
  decisionOf,
  nameOf,
  next,
  rollOn,
  systemNameOf,
  type Decision,
  type Game,
} from './game'
import { leave, mend } from './harm'
import { loseLoad, routeOf, takeAboard } from './loads'
import { activityOf, canDo, gunnerOf } from './ship'

/** These settle the decision that the game was waiting for. After any other, it is asked again if anything is left in it. */
const FINAL = new Set<Choice['do']>([
  'done',
  'start',
  'work',
  'fly',
  'accept',
  'partner',
  'pay',
  'decline',
  'run',
  'expose',
  'hold',
  'roll',
  'keep',
  'luck',
])

/** Makes a legal choice, and plays on to the next decision or roll. */
export function apply(context: ActionContext, choice: Choice): void {
  const { game } = context
  const decision = decisionOf(game)!
  const [cost, roll, lot] = [costOf(game, choice), rollFor(game, choice), lotFor(game, choice)]
  if (FINAL.has(choice.do)) game.stack.pop()
  game.credits -= cost
  if (lot && 'via' in choice && choice.via)
    takeAboard(context, lot, routeOf(game, lot.to, choice.via)!)
  else if (lot) takeAboard(context, lot, game.scenario.lanes.shortest(game.at, lot.to)[0])
  else act(context, choice, decision, cost)
  if (roll) makeRoll(context, roll)
  advance(context)
}

function join({ game, report }: ActionContext, member: number, status: 'hired' | 'partner'): void {
  game.crew = [...game.crew, member].sort((a, b) => a - b)
  game.status[member] = status
  report?.(
    action(`${nameOf(game, member)} ${status === 'hired' ? 'is hired' : 'joins as a Partner'}.`),
  )
}

const ordersText = (game: Game, member: number) =>
  `${nameOf(game, member)}: ${ACTIVITY_NAMES[activityOf(game, member)].toLowerCase()}.`

function act(context: ActionContext, choice: Choice, decision: Decision, cost: number): void {
  const { game, report } = context
  const { sheet } = game.scenario.level
  switch (choice.do) {
    case 'improve': {
      const { what } = choice
      game.points -= sheet.prices[what].points
      game.levels[what]++
      if (what === 'luck') game.luck += sheet.circles
      const now = what === 'luck' ? counted(game.luck, 'circle') : signed(game.levels[what])
      return report?.(action(`${capitalised(what)} rises to ${now}.`))
    }
    case 'done':
      if (decision.at !== 'work')
        return report?.(action(`${counted(game.points, 'character point')} saved.`))
      game.tasks.fill(undefined)
      return report?.(action('The rest of the day’s work is left undone.'))
    case 'start':
      game.at = choice.system
      game.name = choice.name?.trim() || game.name
      return report?.(action(`${game.name} starts at ${systemNameOf(game)}.`))
    case 'assign':
      game.orders[choice.member] = choice.activity
      return
    case 'work':
      for (const member of game.crew) {
        if (choice.activity && canDo(game, member, choice.activity))
          game.orders[member] = choice.activity
      }
      report?.(action(game.crew.map((member) => ordersText(game, member)).join(' ')))
      return work(context)
    case 'fly':
      return fly(context, routeOf(game, choice.system, choice.via)!)
    case 'hire':
      return join(context, choice.member, 'hired')
    case 'partner':
      return join(context, choice.member, 'partner')
    case 'dismiss':
      leave(context, choice.member, 'gone')
      return report?.(action(`${nameOf(game, choice.member)} is let go.`))
    case 'port-repair': {
      const { name } = componentOf(game, choice.component)
      game.portRepairs++
      report?.(action(`The port repairs ${name} for ${creditsText(cost)}.`))
      return mend(context, choice.component)
    }
    case 'jettison': {
      const load = game.loads[choice.load]
      return loseLoad(context, load, load.kind === 'passage' ? 'Turned off the ship' : 'Jettisoned')
    }
    case 'repair':
    case 'seek':
    case 'heal': {
      const [who, bought] =
        choice.do === 'heal' ? [[choice.member], 'medicine'] : [choice.who, 'parts']
      for (const member of who) game.tasks[member] = undefined
      return cost > 0 ? report?.(action(`${creditsText(cost)} spent on ${bought}.`)) : undefined
    }
    case 'buy': {
      const isLuck = decision.at === 'sale' && decision.what === 'luck'
      if (isLuck) game.luck++
      else game.wanted[game.at]--
      // What is free is given once, or there would be no end to it.
      if (cost === 0) game.stack.pop()
      const deal = isLuck ? 'A circle of Luck bought' : 'A Wanted counter cleared'
      return report?.(action(`${deal} for ${creditsText(cost)}.`))
    }
    case 'pay':
      if (cost > 0)
        report?.(
          action(`${creditsText(cost)} paid${decision.at === 'costs' ? ' in daily costs' : ''}.`),
        )
      if (choice.skipDocking) next(game, rollOn('unpaidDocking'))
      return next(game, ...(choice.unpaid ?? []).map((member) => rollOn('unpaidWages', { member })))
    case 'decline':
      if (decision.at !== 'debt') return report?.(action('The offer is turned down.'))
      next(game, decision.otherwise)
      return report?.(action(`${creditsText(decision.amount)} left unpaid.`))
    case 'shoot':
      game.fight!.ready = game.fight!.ready.filter((member) => !choice.who.includes(member))
      return
    case 'expose':
      game.fight!.target = choice.member
      return report?.(action(`${nameOf(game, choice.member)} draws the troopers’ fire.`))
    case 'station':
      game.battle!.stations = game.battle!.stations.with(choice.member, choice.station)
      return report?.(
        action(`${nameOf(game, choice.member)} goes to the ${STATION_NAMES[choice.station]}.`),
      )
    case 'fire': {
      const [battle, gunner] = [game.battle!, gunnerOf(game, choice.turret)]
      battle.fired = [...battle.fired, choice.turret]
      if (battle.stations[gunner] === 'cockpit') battle.remote = gunner
      return
    }
    case 'hold':
      return report?.(action('The turrets hold their fire.'))
    case 'keep':
    case 'luck':
      return decision.at === 'luck'
        ? spendLuck(context, decision, choice.do === 'luck' ? choice.shift : 0)
        : undefined
    case 'resign':
      return lose(context, 'resigned')
  }
}

function spendLuck(
  context: ActionContext,
  { roll, total }: Extract<Decision, { at: 'luck' }>,
  shift: number,
): void {
  const { game, report } = context
  game.luck -= Math.abs(shift)
  game.tally.luckSpent += Math.abs(shift)
  if (shift !== 0)
    report?.({
      kind: 'result',
      text: `Luck shifts the roll by ${signed(shift)}, leaving ${counted(game.luck, 'circle')}.`,
    })
  settle(context, roll, total + shift)
}
