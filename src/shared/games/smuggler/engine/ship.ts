// Questions about the ship, its crew and where it is. Nothing here changes a game.
import {
  DARINGS,
  type Activity,
  type LoadKind,
  type Part,
  type Skill,
  type Station,
  type Turret,
} from '../model/terms'
import type { GoalPart } from '../model/words'
import type { Cause, Game } from './game'
import { CAPTAIN, hasPort, isPlanet, NONE } from './scenario'

export const REALLY_DAMAGED = 2

/** Over all the components of that part. */
export function damageTo({ scenario, damage }: Game, part: Part): number {
  let sum = 0
  for (const component of scenario.parts[part]) sum += damage[component]
  return sum
}

export const workingOf = ({ scenario, damage }: Game, part: Part): number[] =>
  scenario.parts[part].filter((component) => damage[component] === 0)

/** A spare keeps a part going, and a part that the ship never had is not missed. */
export function isOut({ scenario, damage }: Game, part: Part, level = 1): boolean {
  const components = scenario.parts[part]
  return components.length > 0 && components.every((component) => damage[component] >= level)
}

export const cannotMove = (game: Game): boolean =>
  isOut(game, 'hyperdrive') || isOut(game, 'sublight')

/** What would end the game, were the ship in space. */
export function perilOf(game: Game): Extract<Cause, 'power' | 'air'> | undefined {
  if (isOut(game, 'power-core') && isOut(game, 'generator')) return 'power'
  return isOut(game, 'life-support', REALLY_DAMAGED) && isOut(game, 'suits') ? 'air' : undefined
}

export const isDamaged = ({ damage }: Game): boolean => damage.some((level) => level > 0)

export const damagedIn = ({ damage }: Game): number[] =>
  damage.map((_, component) => component).filter((it) => damage[it] > 0)

export const onPlanet = ({ ship, scenario, at }: Game): boolean =>
  ship === 'landed' && isPlanet(scenario, at)

export const inPort = ({ ship, scenario, at }: Game): boolean =>
  ship === 'landed' && hasPort(scenario, at)

export const portRepairsLeft = (game: Game): number =>
  inPort(game) ? Math.max(0, (game.scenario.systems[game.at].repairs ?? 0) - game.portRepairs) : 0

const HOLDS: Record<LoadKind, Part[]> = {
  cargo: ['cargo-hold'],
  contraband: ['secret-hold', 'cargo-hold'],
  passage: ['lounge'],
}

/** The component in which a new load would go, or `NONE`. */
export function holdFor(game: Game, kind: LoadKind): number {
  for (const part of HOLDS[kind]) {
    const room = part === 'cargo-hold' ? 1 + game.levels.holds : 1
    const unusable = part === 'lounge' ? REALLY_DAMAGED : 1
    for (const hold of game.scenario.parts[part]) {
      const inside = game.loads.filter((load) => load.hold === hold).length
      if (game.damage[hold] < unusable && inside < room) return hold
    }
  }
  return NONE
}

/** The contraband that a search would find. */
export const exposedLoads = ({ loads, scenario }: Game) =>
  loads.filter(
    ({ kind, hold }) => kind === 'contraband' && !scenario.parts['secret-hold'].includes(hold),
  )

/** As written on the sheet or counter. */
export const skillOf = (game: Game, member: number, skill: Skill): number =>
  member === CAPTAIN ? game.levels[skill] : (game.scenario.crew[member].skills?.[skill] ?? 0)

/** What the member adds to a roll, after wounds. */
export const bonusOf = (game: Game, member: number, skill: Skill): number =>
  skillOf(game, member, skill) - game.wounds[member]

export const bestFirst = (game: Game, members: readonly number[], skill: Skill): number[] =>
  members.toSorted((a, b) => bonusOf(game, b, skill) - bonusOf(game, a, skill))

export const canFight = ({ scenario }: Game, member: number): boolean => !scenario.crew[member].kind

export const combatants = (game: Game): number[] =>
  game.crew.filter((member) => canFight(game, member))

export const hiredCrew = ({ crew, status }: Game): number[] =>
  crew.filter((member) => status[member] === 'hired')

/** Those who could join as a Partner here. */
export const possiblePartners = ({ scenario: { crew, homes }, status, at }: Game): number[] =>
  crew.flatMap(({ partner, home }, member) =>
    partner && status[member] === 'free' && (home === undefined || homes[member] === at)
      ? member
      : [],
  )

/** Out of battle the best pilot flies, with a co-pilot who is of some help, and the rest are in the lounge. */
export function crewAt(game: Game, station: Station): number[] {
  const { battle, crew } = game
  if (battle) return crew.filter((member) => battle.stations[member] === station)
  const pilots = bestFirst(game, crew, 'piloting')
    .slice(0, 2)
    .filter((member, seat) => seat === 0 || bonusOf(game, member, 'piloting') > 0)
  if (station === 'cockpit') return pilots
  return station === 'lounge' ? crew.filter((member) => !pilots.includes(member)) : []
}

/** Who would fire that turret: its occupant, or else the cockpit's best gunner. Or `NONE`. */
export function gunnerOf(game: Game, turret: Turret): number {
  const [occupant] = crewAt(game, turret)
  if (occupant !== undefined) return occupant
  const pilots = crewAt(game, 'cockpit').filter((member) => canFight(game, member))
  return bestFirst(game, pilots, 'gunnery')[0] ?? NONE
}

export function canDo(game: Game, member: number, activity: Activity): boolean {
  if (activity === 'rest') return true
  const mayWork = onPlanet(game) || game.ship === 'adrift'
  if (activity === 'repair') return mayWork && isDamaged(game)
  return activity === 'heal' ? mayWork && game.wounds[member] > 0 : onPlanet(game)
}

/** What the member would do today: the last orders, where they still apply. */
export const activityOf = (game: Game, member: number): Activity =>
  canDo(game, member, game.orders[member]) ? game.orders[member] : 'rest'

/** Those who have yet to resolve that activity today. */
export const workersOn = (game: Game, activity: Activity): number[] =>
  game.crew.filter((member) => game.tasks[member] === activity && canDo(game, member, activity))

export function dockingFee(game: Game): number {
  const { docking, brokenLounge } = game.scenario.level.costs
  return inPort(game) ? docking + (damageTo(game, 'lounge') > 0 ? brokenLounge : 0) : 0
}

export const wageOf = ({ status, scenario }: Game, member: number): number =>
  status[member] === 'hired' ? scenario.crew[member].wage : 0

export const wagedCrew = (game: Game): number[] =>
  game.crew.filter((member) => wageOf(game, member) > 0)

export const dailyCosts = (
  game: Game,
  unpaid: readonly number[] = [],
  skipDocking = false,
): number =>
  game.crew.reduce(
    (sum, member) => sum + (unpaid.includes(member) ? 0 : wageOf(game, member)),
    skipDocking ? 0 : dockingFee(game),
  )

export const totalWanted = ({ wanted }: Game): number =>
  wanted.reduce((sum, count) => sum + count, 0)

/** Until the captain has chosen where to start, the ship is nowhere. */
const hasStarted = ({ stack }: Game): boolean => !stack.some(({ at }) => at === 'start')

export function meets(game: Game, { key, index = 0 }: Omit<GoalPart, 'text'>): boolean {
  const { goal } = game.scenario.level
  switch (key) {
    case 'repaired':
      return !goal.repaired || !isDamaged(game)
    case 'credits':
      return game.credits >= (goal.credits ?? 0)
    case 'deliveries':
      return game.delivered.includes(index)
    case 'run':
      return (
        !goal.run ||
        game.tally[goal.run.best ? 'bestRun' : 'run'] >= DARINGS.indexOf(goal.run.daring)
      )
    case 'wanted':
      return totalWanted(game) <= (goal.wanted ?? Infinity)
    case 'endAt':
      return (
        game.ship === 'landed' &&
        game.scenario.board.ids[game.at] === goal.endAt &&
        hasStarted(game)
      )
    case 'smuggled':
    case 'troopers':
    case 'fighters':
      return game.tally[key] >= (goal[key] ?? 0)
  }
}

/** Each part of the goal, and whether it holds now. */
export const progressOf = (game: Game) =>
  game.scenario.goal.map((part) => ({ ...part, met: meets(game, part) }))

/** What a win today earns. */
export const rewardOn = ({ scenario, round }: Game) =>
  scenario.level.rewards.toSorted((a, b) => a.byDay - b.byDay).find(({ byDay }) => round <= byDay)
