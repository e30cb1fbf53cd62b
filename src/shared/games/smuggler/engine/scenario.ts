import { compileBoard, sectionNumbers, type Board } from '../../../map/board'
import type { Carried } from '../model/game-schema'
import type { CrewMember, Delivery, Level, System } from '../model/schema'
import { CAPTAIN_NAME, keyed, PARTS, type Part } from '../model/terms'
import { goalParts, systemName, type GoalPart } from '../model/words'
import { Lanes, NONE } from './lanes'

/** The captain's number among the crew. */
export const CAPTAIN = 0

/** A level and an on-going character as tables. Systems and components go by their place in the level. */
export interface Scenario {
  level: Level
  carried?: Carried
  board: Board
  systems: System[]
  /** As shown. */
  names: string[]
  lanes: Lanes
  /** The same lanes, but never through a hazard. */
  calmLanes: Lanes
  starts: number[]
  /** The captain, the level's crew, and then any that only the character knows. */
  crew: CrewMember[]
  homes: number[]
  /** The components of each part. */
  parts: Record<Part, number[]>
  goal: GoalPart[]
  deliveries: (Omit<Delivery, 'from' | 'to'> & { from: number; to: number })[]
}

/** Only for a level with no blockers. */
export function compile(level: Level, carried?: Carried): Scenario {
  const board = compileBoard(level.map)
  const systems = level.map.sections
  const names = systems.map(systemName)
  const numberOf = (id?: string) => (id === undefined ? NONE : (board.indexOf.get(id) ?? NONE))
  const crew = [{ name: CAPTAIN_NAME, wage: 0 }, ...level.crew]
  const homes = crew.map(({ home }: CrewMember) => numberOf(home))
  for (const { wounds, isPartner, ...member } of carried?.crew ?? []) {
    if (crew.some(({ name }) => name === member.name)) continue
    crew.push(member)
    homes.push(member.home === undefined ? NONE : names.indexOf(member.home))
  }
  const listed = sectionNumbers(board, level.start.systems ?? [])
  return {
    level,
    carried,
    board,
    systems,
    names,
    lanes: new Lanes(board),
    calmLanes: new Lanes(board, (system) => !!systems[system].hazard),
    starts: listed.length > 0 ? listed : systems.flatMap(({ hazard }, at) => (hazard ? [] : at)),
    crew,
    homes,
    parts: keyed(PARTS, (wanted) =>
      level.components.flatMap(({ part }, at) => (part === wanted ? at : [])),
    ),
    goal: goalParts(level),
    deliveries: (level.goal.deliveries ?? []).map((it) => ({
      ...it,
      from: numberOf(it.from),
      to: numberOf(it.to),
    })),
  }
}

export const isPlanet = ({ systems }: Scenario, system: number): boolean => !systems[system].hazard

export const hasPort = (scenario: Scenario, system: number): boolean =>
  isPlanet(scenario, system) && !scenario.systems[system].types?.includes('wilderness')

/** Where a load from that system may be bound. No ship stops among black holes. */
export function destinationsFrom({ systems, lanes }: Scenario, from: number): number[] {
  const found: number[] = []
  systems.forEach(({ hazard }, to) => {
    if (to !== from && hazard !== 'black-holes' && lanes.distance(from, to) < Infinity)
      found.push(to)
  })
  return found
}
