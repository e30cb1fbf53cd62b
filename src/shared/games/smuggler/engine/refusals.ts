// Why the rules do not allow a choice. This is the one judge of what is legal.
import { capitalised, counted, formatCount } from '../../../base/text'
import { LOAD_KINDS, type Activity } from '../model/terms'
import { creditsText } from '../model/words'
import { costOf, lotFor, type Choice } from './choice'
import { easiestTargets, whyNotFire } from './combat'
import {
  componentOf,
  decisionOf,
  nameOf,
  systemNameOf,
  type Decision,
  type Game,
  type Lot,
} from './game'
import { routeOf, whyOffCourse } from './loads'
import { MOST_CIRCLES } from './luck'
import { resultOf } from './odds'
import { promptOf } from './prompt'
import { CAPTAIN, NONE } from './scenario'
import {
  canDo,
  canFight,
  cannotMove,
  crewAt,
  dockingFee,
  holdFor,
  inPort,
  onPlanet,
  perilOf,
  portRepairsLeft,
  possiblePartners,
  wageOf,
} from './ship'

type Reason = string | undefined

const DAYTIME = ['plan', 'work', 'costs'] as const

const WHEN: Record<Choice['do'], readonly Decision['at'][]> = {
  improve: ['spend'],
  done: ['spend', 'work'],
  start: ['start'],
  assign: ['plan'],
  work: ['plan'],
  fly: ['plan'],
  resign: ['plan'],
  hire: DAYTIME,
  dismiss: DAYTIME,
  'port-repair': DAYTIME,
  collect: DAYTIME,
  jettison: [...DAYTIME, 'offer', 'daring'],
  repair: ['work'],
  seek: ['work'],
  heal: ['work'],
  accept: ['offer'],
  partner: ['partner'],
  buy: ['sale'],
  pay: ['debt', 'costs'],
  decline: ['offer', 'partner', 'sale', 'debt'],
  run: ['daring'],
  shoot: ['shoot'],
  expose: ['expose'],
  station: ['guns'],
  fire: ['guns'],
  hold: ['guns'],
  roll: ['roll'],
  keep: ['luck'],
  luck: ['luck'],
}

export function refusalOf(game: Game, choice: Choice): Reason {
  const decision = decisionOf(game)
  if (!decision) return 'The game is over.'
  if (!WHEN[choice.do].includes(decision.at)) return `That cannot be done now. ${promptOf(game)}`
  const reason = whyNot(game, choice, decision)
  if (reason) return reason
  const cost = costOf(game, choice)
  return cost > game.credits
    ? `That costs ${creditsText(cost)}, and you have ${formatCount(game.credits)}.`
    : undefined
}

function whyNot(game: Game, choice: Choice, decision: Decision): Reason {
  const { scenario } = game
  switch (choice.do) {
    case 'improve': {
      const { points, most } = scenario.level.sheet.prices[choice.what]
      if (game.levels[choice.what] >= most)
        return `${capitalised(choice.what)} goes no higher than ${most}.`
      return points > game.points
        ? `That takes ${counted(points, 'point')}, and you have ${game.points}.`
        : undefined
    }
    case 'start':
      return scenario.starts.includes(choice.system)
        ? undefined
        : `You cannot start at ${systemNameOf(game, choice.system)}.`
    case 'assign':
      return notAboard(game, [choice.member]) ?? whyNotDo(game, [choice.member], choice.activity)
    case 'work':
      return choice.activity && whyNotDo(game, game.crew, choice.activity)
    case 'fly':
      return whyGrounded(game) ?? whyNotFly(game, choice.system, choice.via)
    case 'hire':
      return whyNotHire(game, choice.member)
    case 'dismiss':
      return notAboard(game, [choice.member]) ?? whyNotDismiss(game, choice.member)
    case 'port-repair':
      if (!inPort(game)) return 'Only a spaceport sells repairs.'
      if (portRepairsLeft(game) === 0)
        return `${systemNameOf(game)} makes ${counted(scenario.systems[game.at].repairs ?? 0, 'repair')} a day.`
      return notDamaged(game, choice.component)
    case 'collect': {
      const { name, from } = scenario.deliveries[choice.delivery]
      if (game.delivered.includes(choice.delivery)) return `That has been delivered: ${name}.`
      if (game.loads.some(({ delivery }) => delivery === choice.delivery))
        return `That is already aboard: ${name}.`
      if (game.at !== from || game.ship !== 'landed')
        return `That is to be collected at ${systemNameOf(game, from)}.`
      return whyNotLoad(game, lotFor(game, choice)!, choice.via)
    }
    case 'accept': {
      const lot = lotFor(game, choice)!
      const { to } = lotFor(game, { do: 'accept' })!
      if (lot.to === NONE) return 'Choose the system where the goods will be sold.'
      if (to !== NONE && to !== lot.to) return `That load is bound for ${systemNameOf(game, to)}.`
      return whyNotLoad(game, lot, choice.via)
    }
    case 'jettison':
      return game.loads[choice.load] ? undefined : `There is no load ${choice.load + 1}.`
    case 'repair':
      return notAssigned(game, choice.who, 'repair') ?? notDamaged(game, choice.component)
    case 'seek': {
      const kind = LOAD_KINDS.find((it) => it === game.tasks[choice.who[0]])
      return notAssigned(game, choice.who, kind ?? 'cargo')
    }
    case 'heal':
      return notAssigned(game, [choice.member], 'heal')
    case 'partner':
      return possiblePartners(game).includes(choice.member)
        ? undefined
        : `${nameOf(game, choice.member)} is not offering to join.`
    case 'pay': {
      const { unpaid = [], skipDocking } = choice
      if (unpaid.length === 0 && !skipDocking) return undefined
      if (decision.at === 'debt') return 'A debt is paid in full or not at all.'
      if (skipDocking && dockingFee(game) === 0) return 'There is no docking fee here.'
      const unwaged = unpaid.find((member) => wageOf(game, member) === 0)
      return (
        notAboard(game, unpaid) ??
        (unwaged === undefined ? undefined : `${nameOf(game, unwaged)} takes no wage.`)
      )
    }
    case 'shoot':
      return notAGroup(game, choice.who) ?? whyNotShoot(game, choice.who)
    case 'expose':
      return easiestTargets(game).includes(choice.member)
        ? undefined
        : 'Troopers fire at someone of the lowest Blaster skill.'
    case 'station':
      return notAboard(game, [choice.member]) ?? whyNotMove(game, choice)
    case 'fire':
      return whyNotFire(game, choice.turret, choice.fighter)
    case 'luck':
      return decision.at === 'luck' ? whyNotShift(game, decision, choice.shift) : undefined
    default:
      return undefined
  }
}

function notAboard(game: Game, who: readonly number[]): Reason {
  const absent = who.find((member) => !game.crew.includes(member))
  if (absent !== undefined) return `${nameOf(game, absent)} is not in the crew.`
  return who.some((member, at) => who.indexOf(member) < at) ? 'Someone is named twice.' : undefined
}

const notAGroup = (game: Game, who: readonly number[]): Reason =>
  who.length === 0 ? 'Someone must make the roll.' : notAboard(game, who)

function notAssigned(game: Game, who: readonly number[], activity: Activity): Reason {
  const other = who.find((member) => game.tasks[member] !== activity)
  return (
    notAGroup(game, who) ??
    (other === undefined
      ? undefined
      : `${nameOf(game, other)} was not assigned to that today, or has already rolled.`)
  )
}

const notDamaged = (game: Game, component: number): Reason =>
  game.damage[component] > 0 ? undefined : `${componentOf(game, component).name} is not damaged.`

function whyNotDo(game: Game, who: readonly number[], activity: Activity): Reason {
  if (who.some((member) => canDo(game, member, activity))) return undefined
  if (game.ship === 'landed' && !onPlanet(game)) return 'Nothing can be done in an asteroid belt.'
  if (activity === 'repair') return 'Nothing needs repair.'
  return activity === 'heal'
    ? 'There is no wound to heal.'
    : 'There are no loads to be found in space.'
}

/** Why the ship can go nowhere today, if it cannot. */
export function whyGrounded(game: Game): Reason {
  if (game.round <= game.groundedUntil)
    return `The ship is grounded until day ${game.groundedUntil + 1}.`
  if (cannotMove(game))
    return 'The ship cannot fly until its Hyperdrive and Sublight Drive both work.'
  const peril = perilOf(game)
  if (peril === 'power')
    return 'The ship cannot fly until its Power Core or Emergency Generator works.'
  return peril && 'The ship cannot fly until its Life Support or Vacuum Suits are repaired.'
}

function whyNotRoute(
  game: Game,
  to: number,
  via: readonly number[] | undefined,
  isLaden: boolean,
): Reason {
  const { lanes, systems } = game.scenario
  if (systems[to].hazard === 'black-holes') return 'No ship can stop among black holes.'
  if (to === game.at && game.ship === 'landed')
    return `The ship is already at ${systemNameOf(game)}.`
  const route = routeOf(game, to, via)
  if (!route) return `No lanes lead to ${systemNameOf(game, to)}.`
  for (let index = 1; index < route.length; index++) {
    const [from, next] = [route[index - 1], route[index]]
    if (!lanes.exits[from].includes(next))
      return `No open lane leads from ${systemNameOf(game, from)} to ${systemNameOf(game, next)}.`
    if (route.indexOf(next) < index) return 'A route cannot pass through a system twice.'
  }
  return isLaden && route.length - 1 > lanes.distance(game.at, to)
    ? 'A load must go by a shortest route.'
    : undefined
}

const whyNotFly = (game: Game, to: number, via?: readonly number[]): Reason =>
  whyNotRoute(game, to, via, game.loads.length > 0) ?? whyOffCourse(game, routeOf(game, to, via)!)

function whyNotLoad(game: Game, { kind, to }: Lot, via?: readonly number[]): Reason {
  if (holdFor(game, kind) !== NONE) return whyNotRoute(game, to, via, true)
  return kind === 'passage'
    ? 'There is no room for passengers in the lounge.'
    : 'No working hold has room for it.'
}

function whyNotHire(game: Game, member: number): Reason {
  const [name, home] = [nameOf(game, member), game.scenario.homes[member]]
  if (game.crew.includes(member)) return `${name} is already in the crew.`
  if (game.status[member] === 'slain') return `${name} is dead.`
  if (game.status[member] === 'gone') return `${name} will not work for you again in this scenario.`
  if (home === NONE) return `${name} is not for hire.`
  return home === game.at && onPlanet(game)
    ? undefined
    : `${name} can be hired only at ${systemNameOf(game, home)}.`
}

function whyNotDismiss(game: Game, member: number): Reason {
  if (member === CAPTAIN) return 'The captain cannot be dismissed.'
  if (game.status[member] === 'partner') return 'A Partner cannot be dismissed.'
  const isHome = onPlanet(game) && game.scenario.homes[member] === game.at
  return inPort(game) || isHome
    ? undefined
    : 'Crew can be let go only at a spaceport or at their home.'
}

function whyNotShoot(game: Game, who: readonly number[]): Reason {
  const unready = who.find((member) => !game.fight!.ready.includes(member))
  if (unready === undefined) return undefined
  return canFight(game, unready)
    ? `${nameOf(game, unready)} is stunned, or has already shot this turn.`
    : 'Droids and pets do not fight.'
}

function whyNotMove(game: Game, { member, station }: Extract<Choice, { do: 'station' }>): Reason {
  const { stations, was, fired } = game.battle!
  if (fired.length > 0) return 'Stations are taken before any turret fires.'
  if (stations[member] === station) return `${nameOf(game, member)} is already there.`
  if (station === 'lounge') return undefined
  if (station !== 'cockpit' && !canFight(game, member)) return 'Droids and pets do not fight.'
  if (was[member] !== 'lounge' && was[member] !== station)
    return `${nameOf(game, member)} must first spend a turn in the lounge.`
  if (station === 'cockpit')
    return crewAt(game, station).length < 2 ? undefined : 'The cockpit seats two.'
  return crewAt(game, station).length === 0 ? undefined : 'A turret holds only one.'
}

function whyNotShift(
  game: Game,
  { roll, total }: Extract<Decision, { at: 'luck' }>,
  shift: number,
): Reason {
  if (Math.abs(shift) > MOST_CIRCLES)
    return `No more than ${MOST_CIRCLES} circles can be spent on one roll.`
  if (Math.abs(shift) > game.luck) return `You have only ${counted(game.luck, 'circle')} of Luck.`
  return resultOf(game, roll, total + shift) === resultOf(game, roll, total)
    ? 'That would not change the result.'
    : undefined
}
