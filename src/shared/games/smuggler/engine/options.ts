// What the rules allow next, by number. Bots choose among these; people see `choicesOf`.
import { unique } from '../../../base/lists'
import { ACTIVITIES, DARINGS, IMPROVEMENTS, LOAD_KINDS, STATIONS, TURRETS } from '../model/terms'
import type { Choice } from './choice'
import { easiestTargets, fightersLeft } from './combat'
import { decisionOf, type Decision, type Game } from './game'
import { routesTo, shortestRoutes } from './loads'
import { shiftsOf } from './luck'
import { refusalOf, whyGrounded } from './refusals'
import { destinationsFrom, NONE, type Route } from './scenario'
import {
  activityOf,
  canDo,
  dailyCosts,
  damagedIn,
  hiredCrew,
  portRepairsLeft,
  possiblePartners,
  wagedCrew,
  wageOf,
  workersOn,
} from './ship'

export const via = (route: Route) => route.slice(1, -1)

/** Where a flight may end. A ship that is adrift has yet to land where it is. */
export const flightEnds = ({ ship, scenario, at }: Game): number[] => [
  ...(ship === 'adrift' ? [at] : []),
  ...destinationsFrom(scenario, at),
]

/** All together, and each alone. */
const groupsOf = (members: readonly number[]) => [
  ...(members.length > 1 ? [members] : []),
  ...members.map((member) => [member]),
]

const jettisons = ({ loads }: Game) => loads.map((_, load): Choice => ({ do: 'jettison', load }))

/** What takes no time. */
function errands(game: Game): Choice[] {
  const { scenario, at, status } = game
  const choices: Choice[] = []
  scenario.deliveries.forEach(({ from, to }, delivery) => {
    if (from !== at) return
    for (const route of shortestRoutes(game, to))
      choices.push({ do: 'collect', delivery, via: via(route) })
  })
  if (portRepairsLeft(game) > 0)
    for (const component of damagedIn(game)) choices.push({ do: 'port-repair', component })
  scenario.homes.forEach((home, member) => {
    if (home === at && status[member] === 'free') choices.push({ do: 'hire', member })
  })
  for (const member of hiredCrew(game)) choices.push({ do: 'dismiss', member })
  return [...choices, ...jettisons(game)]
}

function plans(game: Game): Choice[] {
  const choices: Choice[] = [{ do: 'work' }]
  for (const activity of ACTIVITIES) choices.push({ do: 'work', activity })
  for (const member of game.crew) {
    for (const activity of ACTIVITIES) {
      if (activity !== activityOf(game, member) && canDo(game, member, activity))
        choices.push({ do: 'assign', member, activity })
    }
  }
  const isGrounded = whyGrounded(game)
  for (const system of isGrounded ? [] : flightEnds(game)) {
    for (const route of routesTo(game, system)) choices.push({ do: 'fly', system, via: via(route) })
  }
  choices.push(...errands(game))
  if (isGrounded) choices.push({ do: 'resign' })
  return choices
}

const tasks = (game: Game): Choice[] => [
  ...groupsOf(workersOn(game, 'repair')).flatMap((who) =>
    damagedIn(game).map((component): Choice => ({ do: 'repair', who, component })),
  ),
  ...LOAD_KINDS.flatMap((kind) => groupsOf(workersOn(game, kind))).map((who): Choice => ({
    do: 'seek',
    who,
  })),
  ...workersOn(game, 'heal').map((member): Choice => ({ do: 'heal', member })),
  { do: 'done' },
]

/** Who goes without, if wages are paid in that order as far as the credits go. */
export function unaffordable(game: Game, order = wagedCrew(game)): number[] {
  let left = game.credits
  const unpaid: number[] = []
  for (const member of order) {
    if (wageOf(game, member) <= left) left -= wageOf(game, member)
    else unpaid.push(member)
  }
  return unpaid.sort((a, b) => a - b)
}

/** With the docking fee, and without. */
export const paymentsBut = (unpaid: readonly number[]): Choice[] =>
  [{}, { skipDocking: true }].map((docking) => ({
    do: 'pay',
    ...(unpaid.length > 0 && { unpaid }),
    ...docking,
  }))

function payments(game: Game): Choice[] {
  const waged = wagedCrew(game)
  const favouring = (first: number) => unaffordable(game, unique([first, ...waged]))
  const groups = [[], ...waged.map(favouring), ...groupsOf(waged)]
  return [...new Map(groups.map((it) => [it.join(), it])).values()].flatMap(paymentsBut)
}

function acceptances(game: Game, to: number): Choice[] {
  const { scenario, at } = game
  return (to === NONE ? destinationsFrom(scenario, at) : [to]).flatMap((system) =>
    shortestRoutes(game, system).map((route): Choice => ({
      do: 'accept',
      system,
      via: via(route),
    })),
  )
}

function candidates(game: Game, decision: Decision): Choice[] {
  switch (decision.at) {
    case 'spend':
      return [...IMPROVEMENTS.map((what): Choice => ({ do: 'improve', what })), { do: 'done' }]
    case 'start':
      return game.scenario.starts.map((system) => ({ do: 'start', system }))
    case 'plan':
      return plans(game)
    case 'work':
      return [...tasks(game), ...errands(game)]
    case 'costs':
      return [...payments(game), ...errands(game)]
    case 'offer':
      return [...acceptances(game, decision.lot.to), { do: 'decline' }, ...jettisons(game)]
    case 'partner':
      return [
        ...possiblePartners(game).map((member): Choice => ({ do: 'partner', member })),
        { do: 'decline' },
      ]
    case 'sale':
      return [{ do: 'buy' }, { do: 'decline' }]
    case 'debt':
      return [{ do: 'pay' }, { do: 'decline' }]
    case 'daring':
      return [...DARINGS.map((daring): Choice => ({ do: 'run', daring })), ...jettisons(game)]
    case 'shoot':
      return groupsOf(game.fight!.ready).map((who) => ({ do: 'shoot', who }))
    case 'expose':
      return easiestTargets(game).map((member) => ({ do: 'expose', member }))
    case 'guns':
      return [
        ...TURRETS.flatMap((turret) =>
          fightersLeft(game.battle!).map((fighter): Choice => ({ do: 'fire', turret, fighter })),
        ),
        { do: 'hold' },
        ...game.crew.flatMap((member) =>
          STATIONS.map((station): Choice => ({ do: 'station', member, station })),
        ),
      ]
    case 'roll':
      return [{ do: 'roll' }]
    case 'luck': {
      const shifts = shiftsOf(game, decision.roll, decision.total)
      return [{ do: 'keep' }, ...shifts.map(({ shift }): Choice => ({ do: 'luck', shift }))]
    }
  }
}

/**
 * Never empty until the game is over. It lists pools of one and of all, with no extra credits;
 * any other pool, `extra`, route or choice of whom to pay that `refusalOf` allows is legal too.
 */
export function legalChoices(game: Game): Choice[] {
  const decision = decisionOf(game)
  return decision ? candidates(game, decision).filter((choice) => !refusalOf(game, choice)) : []
}

/** The step that follows by itself, where there is nothing to decide. */
export function forcedChoice(game: Game): Choice | undefined {
  const decision = decisionOf(game)
  if (decision?.at === 'roll') return { do: 'roll' }
  if (decision?.at === 'debt' && decision.amount > game.credits) return { do: 'decline' }
  const isFree = decision?.at === 'costs' && dailyCosts(game) === 0
  // There was a chance to jettison earlier in the day, so that alone is no reason to ask.
  const isIdle = isFree && legalChoices(game).every((it) => it.do === 'pay' || it.do === 'jettison')
  return isIdle ? { do: 'pay' } : undefined
}
