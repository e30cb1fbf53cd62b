// A competent captain. It keeps nothing between decisions, so it can take over any game.
import type { Bot } from '../../../simulation/bots'
import type { Choice } from '../engine/choice'
import { decisionOf, type Decision, type Game, type Lot } from '../engine/game'
import { shiftsOf } from '../engine/luck'
import { resultOf } from '../engine/odds'
import { legalChoices, via } from '../engine/options'
import { refusalOf } from '../engine/refusals'
import { destinationsFrom, NONE, type Scenario } from '../engine/scenario'
import {
  dailyCosts,
  dockingFee,
  holdFor,
  onPlanet,
  possiblePartners,
  wagedCrew,
  wageOf,
  workersOn,
} from '../engine/ship'
import { meanOf } from '../model/tables'
import { LOAD_KINDS } from '../model/terms'
import { bestHire, crewWorth, spend, tastesFor, type Tastes } from './character'
import { aimOf, placeWorth, planDay, talkers } from './day'
import { expose, fire, shoot } from './fights'
import { best, creditsLacking, daysLeft, wantedOver } from './needs'
import { circleWorth, Outlook } from './outlook'
import { billOf, crewRepair, flightFund, isCrippled, portRepair } from './repairs'

const DECLINE: Choice = { do: 'decline' }

function start(game: Game, tastes: Tastes): Choice {
  const [outlook, aim] = [new Outlook(game), aimOf(game)]
  const pick = best(game.scenario.starts, (it) => placeWorth(outlook, tastes, aim, it))!
  return { do: 'start', system: pick.item }
}

function hire(game: Game, tastes: Tastes): Choice | undefined {
  const pick = onPlanet(game) ? bestHire(game, tastes, game.at) : undefined
  return pick && { do: 'hire', member: pick.item }
}

function work(game: Game): Choice {
  for (const kind of LOAD_KINDS) {
    const seekers = workersOn(game, kind)
    if (seekers.length > 0) return { do: 'seek', who: talkers(game, seekers) }
  }
  const [patient] = workersOn(game, 'heal')
  if (patient !== undefined) {
    const { rolls, costs } = game.scenario.level
    const wished = Math.max(0, rolls.heal - 4)
    const affordable = Math.floor(
      Math.max(0, game.credits - billOf(game)) / 2 / Math.max(1, costs.healing),
    )
    return { do: 'heal', member: patient, extra: Math.min(wished, affordable) }
  }
  const mechanics = workersOn(game, 'repair')
  return (mechanics.length > 0 && crewRepair(game, mechanics)) || { do: 'done' }
}

/** Short of credits, it skips the docking fee first, and then the wages that buy least. */
function pay(game: Game, tastes: Tastes): Choice {
  const fund = isCrippled(game) ? billOf(game) : game.loads.length > 0 ? flightFund(game) : 0
  const budget = Math.max(0, game.credits - fund)
  if (dailyCosts(game) <= budget) return { do: 'pay' }
  const skipDocking = dockingFee(game) > 0
  const gain = (member: number) => crewWorth(game, tastes, member) - wageOf(game, member)
  const waged = wagedCrew(game).sort((a, b) => gain(a) - gain(b))
  const unpaid: number[] = []
  while (dailyCosts(game, unpaid, skipDocking) > budget) unpaid.push(waged.shift()!)
  return { do: 'pay', unpaid, skipDocking }
}

function weighOffer(game: Game, tastes: Tastes, lot: Lot): Choice {
  const { scenario, at, loads } = game
  const isTooLate = daysLeft(game) < 2 || game.groundedUntil > game.round
  if (
    isTooLate ||
    lot.cost > Math.max(0, game.credits - flightFund(game)) ||
    holdFor(game, lot.kind) === NONE
  )
    return DECLINE
  const [outlook, aim] = [new Outlook(game), aimOf(game)]
  // Tomorrow's flight has one end, so a second load must share it.
  const routes =
    loads.length > 0
      ? loads
          .filter(({ to, route }) => route[0] === at && (lot.to === NONE || lot.to === to))
          .map(({ route }) => route)
      : (lot.to === NONE ? destinationsFrom(scenario, at) : [lot.to]).flatMap((to) =>
          scenario.lanes.shortest(at, to),
        )
  const pick = best(routes, (route) => {
    const there = placeWorth(outlook, tastes, aim, route[route.length - 1], lot.wanted)
    const risk = outlook.route(route, lot.wanted) - (loads.length > 0 ? outlook.route(route) : 0)
    const marks = lot.wanted * route.length * outlook.counter
    return risk + marks + (loads.length > 0 ? 0 : Math.max(there, -1000) / 2)
  })
  if (!pick) return DECLINE
  const profit = meanOf(lot.pays, lot.dice) - lot.cost
  const waiting = loads.length > 0 || daysLeft(game) < 3 ? 0 : placeWorth(outlook, tastes, aim, at)
  const worth = profit * outlook.thrift + outlook.credit(lot.kind) + pick.worth
  const tonight = outlook.stay(at, lot.wanted) - outlook.stay(at)
  // Only a captain with credits in hand can afford to be choosy.
  return worth + tonight > (game.credits < 1000 ? 0.3 : 0.6) * waiting
    ? { do: 'accept', system: pick.item.at(-1), via: via(pick.item) }
    : DECLINE
}

function useLuck(game: Game, { roll, total }: Extract<Decision, { at: 'luck' }>): Choice {
  const outlook = new Outlook(game)
  const kept = outlook.result(roll, resultOf(game, roll, total))
  // A better offer may yet be bound somewhere useless.
  const isOffer = roll.for === 'table' && LOAD_KINDS.some((kind) => kind === roll.table)
  const sureness = isOffer ? 0.6 : 1
  const pick = best(shiftsOf(game, roll, total), ({ shift, result }) => {
    const price = circleWorth(game.luck) + (Math.abs(shift) > 1 ? circleWorth(game.luck - 1) : 0)
    return (outlook.result(roll, result) - kept) * sureness - price / (daysLeft(game) > 2 ? 1 : 3)
  })
  return pick && pick.worth > 0 ? { do: 'luck', shift: pick.item.shift } : { do: 'keep' }
}

function buys(game: Game, { what, cost }: Extract<Decision, { at: 'sale' }>): boolean {
  if (what === 'pardon' && wantedOver(game) > 0) return true
  const spare = game.credits - cost - billOf(game) - 1000
  if (what === 'pardon')
    return spare > 8000 && creditsLacking(game) === 0 && game.wanted[game.at] > 3
  const isSaving = !!game.scenario.level.goal.credits && (game.luck >= 2 || daysLeft(game) < 4)
  return spare > 0 && !isSaving && game.luck < 10 && cost < 1.2 * circleWorth(game.luck)
}

function choose(game: Game, tastes: Tastes, decision: Decision): Choice {
  switch (decision.at) {
    case 'spend':
      return spend(game, tastes)
    case 'start':
      return start(game, tastes)
    case 'plan':
      return hire(game, tastes) ?? planDay(new Outlook(game), tastes)
    case 'work':
      return work(game)
    case 'costs':
      return portRepair(game) ?? pay(game, tastes)
    case 'offer':
      return weighOffer(game, tastes, decision.lot)
    case 'partner': {
      const pick = best(possiblePartners(game), (it) => crewWorth(game, tastes, it))
      return pick && pick.worth > 0 ? { do: 'partner', member: pick.item } : DECLINE
    }
    case 'sale':
      return buys(game, decision) ? { do: 'buy' } : DECLINE
    case 'debt':
      return decision.amount <= game.credits - flightFund(game) ? { do: 'pay' } : DECLINE
    case 'daring':
      return { do: 'run', daring: new Outlook(game).run(game.at).item }
    case 'shoot':
      return shoot(game)
    case 'expose':
      return expose(game, tastes)
    case 'guns':
      return fire(game)
    case 'roll':
      return { do: 'roll' }
    case 'luck':
      return useLuck(game, decision)
  }
}

export function standardBot(scenario: Scenario): Bot<Game, Choice> {
  const tastes = tastesFor(scenario)
  return {
    begin() {},
    decide(game) {
      const choice = choose(game, tastes, decisionOf(game)!)
      // A designer's tables can bring about positions that no plan here foresees.
      return refusalOf(game, choice) ? legalChoices(game)[0] : choice
    },
  }
}
