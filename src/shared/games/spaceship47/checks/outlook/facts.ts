// What might come about in a level, with the best of luck and whichever party suits.
// Time goes in half rounds: 1 is the first Movement phase, 2 is the rest of round 1, and so on.
import { Earliest, type Delay, type Fact } from '../../../../base/earliest'
import { compileBoard, type Board } from '../../../../map/board'
import { changesIn } from '../../model/effect-kinds'
import type { Enemy, EnemyType, Hero, Level, Tracker } from '../../model/schema'

export const startOfRound = (round: number): number => Math.max(0, 2 * round - 1)
export const endOfRound = (round: number): number => 2 * round
export const roundAt = (time: number): number => Math.ceil(time / 2)

export const latest = (times: number[]): number => times.reduce((a, b) => Math.max(a, b), 0)

export const inMovementPhase: Delay = (time) => time + 1 - (time % 2)
export const inActionPhase: Delay = (time) => Math.max(2, time + (time % 2))

/** The cost of going through a door that is shut: longer than any real wait. */
export const FORCING = 100_000_000

/** Makes each fact when it is first asked for, so that rules can be given in any order. */
function factsBy<Key>(graph: Earliest): (key: Key) => Fact {
  const facts = new Map<Key, Fact>()
  return (key) => facts.get(key) ?? facts.set(key, graph.fact()).get(key)!
}

/** What one event does to a tracker. */
interface TrackerChange {
  event: number
  gain: number
  loss: number
}

function trackersOf({ trackers, events }: Level) {
  const found = new Map(
    trackers.map((it, index) => [it.name, { ...it, index, changes: [] as TrackerChange[] }]),
  )
  events.forEach((it, event) => {
    for (const { tracker, add } of changesIn([it], 'tracker')) {
      const { changes } = found.get(tracker)!
      if (changes.at(-1)?.event !== event) changes.push({ event, gain: 0, loss: 0 })
      changes.at(-1)![add > 0 ? 'gain' : 'loss'] += Math.abs(add)
    }
  })
  return found
}

export class Facts {
  readonly graph = new Earliest()
  readonly board: Board
  readonly types: Map<string, EnemyType>
  /** With the allies. */
  readonly heroes: Map<string, Hero>
  /** Those who take part with the largest party. */
  readonly enemies: Map<string, Enemy>
  readonly trackers: Map<string, Tracker & { index: number; changes: TrackerChange[] }>

  // By section number.
  readonly heroIn: Fact[]
  readonly enemyIn: Fact[]
  /** An enemy there could be hurt. */
  readonly struck: Fact[]
  // By link number.
  readonly passable: Fact[]
  readonly joins: Fact[]
  // By name.
  readonly called = factsBy<string>(this.graph)
  /** Whatever can be hurt once is taken to be beaten at once. */
  readonly beaten = factsBy<string>(this.graph)
  readonly done = factsBy<string>(this.graph)
  /** By event number. */
  readonly fired = factsBy<number>(this.graph)
  readonly taskFailed = this.graph.fact()
  /** The facts about trackers' values that have been asked for. */
  readonly thresholds = new Map<string, Fact>()
  private readonly fewEnemies: Fact[] = []
  /** The link number of each fact that stands for a shut door. */
  readonly doors = new Map<Fact, number>()

  constructor(readonly level: Level) {
    const { graph } = this
    this.board = compileBoard(level.map)
    this.types = new Map(level.enemyTypes.map((type) => [type.name, type]))
    this.heroes = new Map([...level.heroes, ...level.allies].map((hero) => [hero.name, hero]))
    const present = level.enemies.filter(({ minHeroes = 1 }) => minHeroes <= level.heroes.length)
    this.enemies = new Map(present.map((enemy) => [enemy.name, enemy]))
    this.trackers = trackersOf(level)
    this.heroIn = this.perSection()
    this.enemyIn = this.perSection()
    this.struck = this.perSection()
    const states = this.board.startingStates
    this.passable = states.map((state) => (state === 'open' ? graph.always : graph.fact()))
    this.joins = states.map((state) => (state === 'closed' ? graph.fact() : graph.always))
  }

  perSection(): Fact[] {
    return this.board.ids.map(() => this.graph.fact())
  }

  place(id: string): number {
    return this.board.indexOf.get(id)!
  }

  onMap({ name, reserve }: { name: string; reserve?: boolean }): Fact {
    return reserve ? this.called(name) : this.graph.always
  }

  enemiesAtMost(most: number): Fact {
    if (this.fewEnemies[most] === undefined) {
      const beaten = this.level.enemies.filter(isAlwaysThere).map(({ name }) => this.beaten(name))
      this.fewEnemies[most] = this.graph.atLeast(beaten.length - most, beaten)
    }
    return this.fewEnemies[most]
  }

  /** Only after the graph is solved. */
  isPossible(fact: Fact): boolean {
    return this.graph.timeOf(fact) < FORCING
  }

  /** The first shut door on the best way to a fact, if opening doors would bring it about. */
  doorBefore(fact: Fact): number | undefined {
    const seen = new Set([fact])
    for (const each of seen) {
      const grounds = this.graph.groundsOf(each)
      const impossible = grounds.filter((it) => !this.isPossible(it))
      const door = grounds.find((it) => this.doors.has(it))
      if (door !== undefined && impossible.length === 0) return this.doors.get(door)
      for (const it of impossible) seen.add(it)
    }
    return undefined
  }
}

/** Whether an enemy is on the map from the start, however small the party. */
export const isAlwaysThere = ({ minHeroes = 1, reserve }: Enemy): boolean =>
  minHeroes <= 1 && !reserve
