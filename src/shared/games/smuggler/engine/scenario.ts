import { compileBoard, sectionNumbers, type Board } from '../../../map/board'
import type { Carried } from '../model/game-schema'
import type { CrewMember, Level } from '../model/schema'
import { CAPTAIN_NAME, keyed, PARTS } from '../model/terms'
import { goalParts, systemName } from '../model/words'

/** A system's number, or a member's or component's, where there is none. */
export const NONE = -1

/** More routes than this between two systems are legal, but not listed. */
export const MOST_ROUTES = 6

/** The systems from one end to the other, both included. */
export type Route = readonly number[]

/** Routes along the open lanes. Games share it, and each answer is worked out when first asked. */
export class Lanes {
  readonly exits: number[][]
  private readonly entries: number[][]
  private readonly rows: number[][] = []
  private readonly routes = new Map<number, Route[]>()

  constructor(
    board: Board,
    private readonly isBarred: (system: number) => boolean = () => false,
  ) {
    this.exits = board.ends.map((ends) =>
      ends
        .filter(({ link, wrongWay }) => !wrongWay && board.startingStates[link] === 'open')
        .map(({ to }) => to),
    )
    this.entries = this.exits.map(() => [])
    this.exits.forEach((exits, from) => exits.forEach((to) => this.entries[to].push(from)))
  }

  /** In lanes. It is Infinity where there is no route. */
  distance(from: number, to: number): number {
    return (this.rows[from] ??= this.search(from))[to]
  }

  shortest(from: number, to: number): readonly Route[] {
    const key = from * this.exits.length + to
    if (!this.routes.has(key)) this.routes.set(key, this.trace(from, to))
    return this.routes.get(key)!
  }

  private search(from: number): number[] {
    const row = this.exits.map(() => Infinity)
    row[from] = 0
    const queue = [from]
    for (const system of queue) {
      if (system !== from && this.isBarred(system)) continue
      for (const next of this.exits[system]) {
        if (row[next] < Infinity) continue
        row[next] = row[system] + 1
        queue.push(next)
      }
    }
    return row
  }

  private trace(from: number, to: number): Route[] {
    if (this.distance(from, to) === Infinity) return []
    let routes = [[to]]
    for (let left = this.distance(from, to) - 1; left >= 0; left--) {
      const leadsOn = (it: number) =>
        this.distance(from, it) === left && (it === from || !this.isBarred(it))
      routes = routes
        .flatMap((route) => this.entries[route[0]].filter(leadsOn).map((it) => [it, ...route]))
        .slice(0, MOST_ROUTES)
    }
    return routes
  }
}

/** The captain's number among the crew. */
export const CAPTAIN = 0

/** A level and an on-going character as tables. Systems and components go by their place in the level. */
export type Scenario = ReturnType<typeof compile>

/** Only for a level with no blockers. */
export function compile(level: Level, carried?: Carried) {
  const board = compileBoard(level.map)
  const systems = level.map.sections
  const names = systems.map(systemName)
  const numberOf = (id?: string) => (id === undefined ? NONE : (board.indexOf.get(id) ?? NONE))
  const crew: CrewMember[] = [{ name: CAPTAIN_NAME, wage: 0 }, ...level.crew]
  const homes = crew.map(({ home }) => numberOf(home))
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
    /** As shown. */
    names,
    lanes: new Lanes(board),
    /** The same lanes, but never through a hazard. */
    calmLanes: new Lanes(board, (system) => !!systems[system].hazard),
    starts: listed.length > 0 ? listed : systems.flatMap(({ hazard }, at) => (hazard ? [] : at)),
    /** The captain, the level's crew, and then any that only the character knows. */
    crew,
    homes,
    /** The components of each part. */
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
