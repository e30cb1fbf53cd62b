// The day's plan: where to fly, or what each of the crew does.
import type { Choice } from '../engine/choice'
import type { Game } from '../engine/game'
import { routesTo } from '../engine/loads'
import { flightEnds, via } from '../engine/options'
import { refusalOf, whyGrounded } from '../engine/refusals'
import { CAPTAIN, hasPort, isPlanet, NONE } from '../engine/scenario'
import { activityOf, bonusOf, canDo, holdFor, isDamaged, onPlanet } from '../engine/ship'
import type { Activity } from '../model/terms'
import { bestHire, type Tastes } from './character'
import {
  best,
  creditsLacking,
  daysLeft,
  deliveriesLeft,
  lacking,
  needsRun,
  slackOf,
  sum,
  wantedOver,
} from './needs'
import { STAKE, STEP, type Outlook } from './outlook'
import { billOf, flightFund, isCrippled, mendable } from './repairs'

type Aim = 'earn' | 'repair' | 'deliver' | 'run' | 'hunt' | 'hide' | 'finish'

/** The least that a captain likes to have in hand before risking the ship. */
const RESERVE = 500

/** Those who gain by seeking a load together. */
export function talkers(game: Game, among = game.crew): number[] {
  const found = among.filter((member) => bonusOf(game, member, 'charisma') > 0)
  return found.length > 0 ? found : among.slice(0, 1)
}

function errandOf(game: Game): Aim | undefined {
  if (deliveriesLeft(game).length > 0) return 'deliver'
  if (needsRun(game)) return 'run'
  return lacking(game, 'troopers') + lacking(game, 'fighters') > 0 ? 'hunt' : undefined
}

export function aimOf(game: Game): Aim {
  const { goal } = game.scenario.level
  const slack = slackOf(game)
  const errand = errandOf(game)
  if (isCrippled(game)) return 'repair'
  if (errand) {
    if (slack > 0 && mendable(game) > (slack > 3 ? 900 : 1700)) return 'repair'
    return slack > 3 && game.credits < RESERVE ? 'earn' : errand
  }
  if (creditsLacking(game) > 0 || lacking(game, 'smuggled') > 0)
    return mendable(game) > 2500 && daysLeft(game) > 4 ? 'repair' : 'earn'
  if (goal.repaired && isDamaged(game))
    return (game.credits < billOf(game) && daysLeft(game) > 2) || mendable(game) === 0
      ? 'earn'
      : 'repair'
  return wantedOver(game) > 0 ? 'hide' : 'finish'
}

/** What it is worth to be at that system tomorrow, with so many more Wanted counters on it. */
export function placeWorth(outlook: Outlook, tastes: Tastes, aim: Aim, at: number, wanted = 0) {
  const { game } = outlook
  const { scenario } = game
  const hire = (bestHire(game, tastes, at)?.worth ?? 0) * Math.min(daysLeft(game) - 1, 4)
  const stay = outlook.stay(at, wanted)
  switch (aim) {
    case 'earn':
      return hire + stay + (outlook.market(at, talkers(game))?.worth ?? 0)
    case 'repair': {
      const slots = hasPort(scenario, at) ? (scenario.systems[at].repairs ?? 0) : 0
      const affordable = (game.credits - outlook.bill) / 400
      const jobs = sum(game.damage, (level) => level) - 1
      return hire + stay + 900 * Math.max(0, Math.min(slots, affordable, jobs))
    }
    case 'deliver':
      return deliveriesLeft(game).some((it) => scenario.deliveries[it].from === at) ? STAKE : 0
    case 'hunt':
      return hire + (lacking(game, 'troopers') > 0 ? stay : 0)
    case 'hide':
      return stay + STEP * Math.min(game.wanted[at], 3)
    case 'finish':
      return scenario.board.ids[at] === scenario.level.goal.endAt ? STAKE : 0
    case 'run':
      return hire + (isPlanet(scenario, at) ? 0 : -STEP)
  }
}

function flight(outlook: Outlook, systems: readonly number[], worthOf: (at: number) => number) {
  const flights = systems.flatMap((system) => {
    const there = worthOf(system)
    return routesTo(outlook.game, system).map((route) => ({ system, route, there }))
  })
  const pick = best(flights, ({ route, there }) => there + outlook.route(route))
  if (!pick) return undefined
  const choice: Choice = { do: 'fly', system: pick.item.system, via: via(pick.item.route) }
  return { choice, worth: pick.worth }
}

/** The goal's load that waits here, by its safest route. Only those bound one way go together. */
function collection(outlook: Outlook): Choice | undefined {
  const { game } = outlook
  const { deliveries, lanes } = game.scenario
  for (const delivery of deliveriesLeft(game)) {
    const { from, to } = deliveries[delivery]
    if (from !== game.at || game.loads.some((load) => load.to !== to)) continue
    const route = best(lanes.shortest(from, to), (it) => outlook.route(it))?.item
    const choice: Choice = { do: 'collect', delivery, via: route && via(route) }
    if (!refusalOf(game, choice)) return choice
  }
  return undefined
}

/** Gives the next order that is needed, and then starts the day. */
function orders(outlook: Outlook, aim: Aim): Choice {
  const { game } = outlook
  const market = onPlanet(game) ? outlook.market(game.at, talkers(game)) : undefined
  const canMend = mendable(game) > 0
  const isBroke = game.credits < RESERVE && !canMend
  const seeks = market && market.worth > 0 && (aim === 'earn' || aim === 'hunt' || isBroke)
  const taskOf = (member: number): Activity => {
    const isNeeded = aim === 'repair' && bonusOf(game, member, 'repair') > 0
    if (isNeeded && canMend && isCrippled(game)) return 'repair'
    if (game.wounds[member] > (isNeeded || (aim === 'earn' && member === CAPTAIN) ? 1 : 0))
      return 'heal'
    const isTalker = aim !== 'repair' && talkers(game).includes(member)
    if (seeks && isTalker) return market.item
    if (canMend && (aim === 'repair' || game.credits > 2 * RESERVE)) return 'repair'
    return seeks ? market.item : 'rest'
  }
  for (const member of game.crew) {
    const activity = taskOf(member)
    if (activity !== activityOf(game, member) && canDo(game, member, activity))
      return { do: 'assign', member, activity }
  }
  return { do: 'work' }
}

export function planDay(outlook: Outlook, tastes: Tastes): Choice {
  const { game } = outlook
  const { scenario, at, loads } = game
  if (whyGrounded(game)) return orders(outlook, isDamaged(game) ? 'repair' : 'earn')
  const aim = aimOf(game)
  const collect = aim === 'deliver' ? collection(outlook) : undefined
  if (collect) return collect
  const reachable = flightEnds(game)
  const load = best(
    loads.filter(({ to }) => reachable.includes(to)),
    ({ pays, dice = 0, delivery }) => pays * (1 + 3 * dice) + (delivery === undefined ? 0 : STAKE),
  )
  if (load) return flight(outlook, [load.item.to], () => 0)!.choice

  const worthOf = (system: number) => placeWorth(outlook, tastes, aim, system)
  const away = flight(outlook, reachable, worthOf)
  if (!away) return orders(outlook, aim)
  if (!onPlanet(game)) return away.choice
  const isBlocked = (delivery: number) =>
    scenario.deliveries[delivery].from === at &&
    holdFor(game, scenario.deliveries[delivery].kind) === NONE
  if (aim === 'deliver' && deliveriesLeft(game).some(isBlocked)) return orders(outlook, 'repair')
  if (aim !== 'earn' && game.wounds[CAPTAIN] > 0 && slackOf(game) > 2 && outlook.stay(at) > -400)
    return orders(outlook, aim)
  // A flight with nothing aboard costs a day, unless the flight is itself the point.
  const dayLost = aim === 'earn' ? 500 + Math.max(0, worthOf(at)) / 2 : aim === 'repair' ? 700 : 0
  if (aim === 'earn' && game.credits < flightFund(game) && worthOf(at) > 0)
    return orders(outlook, aim)
  const mustMove = aim === 'run' || (aim === 'hunt' && lacking(game, 'troopers') === 0)
  return mustMove || away.worth - dayLost > worthOf(at) ? away.choice : orders(outlook, aim)
}
