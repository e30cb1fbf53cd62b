// What might come about in a level, with the best of luck and whichever party suits.
// Time goes in half rounds: 1 is the first Movement phase, 2 is the rest of round 1, and so on.
import { Earliest, type Delay, type Fact } from '../../../../base/earliest'
import { compileBoard, type Board } from '../../../../map/board'
import type { Enemy, EnemyType, Hero, Level, Status, Tracker } from '../../model/schema'
import { scriptsOf, type Script } from '../../model/scripts'
import type { Whom } from '../../model/whom'
import { stepsMaking, stepsOf, type Step } from './steps'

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

/** What some effects that happen together do to a tracker. Each is Infinity where there is no telling. */
interface TrackerChange {
  fact: Fact
  gain: number
  loss: number
  isSure: boolean
  /** The event whose effects they are, if they are an event's. */
  event?: number
}

function trackersOf({ trackers, tasks }: Level, steps: Step[]) {
  const found = new Map(
    trackers.map((it, index) => [it.name, { ...it, index, changes: [] as TrackerChange[] }]),
  )
  for (const { script, fact, isSure, change } of stepsMaking(steps, 'tracker')) {
    const [{ source }, { changes }] = [script, found.get(change.tracker)!]
    const event = source.kind === 'event' ? source.event : undefined
    const isOnce = source.kind === 'task' && source.key === 'then' && !tasks[source.task].repeat
    const last = changes.at(-1)
    if (last?.fact !== fact || last.isSure !== isSure)
      changes.push({ fact, gain: 0, loss: 0, isSure, event })
    const isCounted = event !== undefined || isOnce || change.add === 0
    changes.at(-1)![change.add > 0 ? 'gain' : 'loss'] += isCounted ? Math.abs(change.add) : Infinity
  }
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
  readonly statuses: Map<string, Status>
  readonly scripts: Script[]
  readonly steps: Step[]
  readonly trackers: Map<string, Tracker & { index: number; changes: TrackerChange[] }>

  // By section number.
  readonly heroIn: Fact[]
  readonly enemyIn: Fact[]
  /** An enemy there could be hurt. */
  readonly struck: Fact[]
  /** By the name of a terrain, then by section. */
  readonly terrain: Map<string, { isIn: Fact[]; isAnywhere: Fact }>
  // By link number.
  readonly passable: Fact[]
  readonly joins: Fact[]
  // By name.
  readonly called = factsBy<string>(this.graph)
  /** Whatever can be hurt once is taken to be beaten at once. */
  readonly beaten = factsBy<string>(this.graph)
  readonly done = factsBy<string>(this.graph)
  /** Someone has that status. */
  readonly gained = factsBy<string>(this.graph)
  /** A Hero is given that weapon or power. */
  readonly given = factsBy<string>(this.graph)
  /** An enemy of that type is on the map. */
  readonly fielded = factsBy<string>(this.graph)
  /** A wave of that type is called. */
  readonly waved = factsBy<string>(this.graph)
  /** An effect moves that enemy or changes its type, so its tactics no longer tell where it is. */
  readonly strays = factsBy<string>(this.graph)
  readonly begun = factsBy<Script>(this.graph)
  readonly taskFailed = this.graph.fact()
  /** An enemy could be hurt, wherever it is. */
  readonly struckAnywhere = this.graph.fact()
  readonly anyStrays = this.graph.fact()
  /** An effect wins the game. */
  readonly won = this.graph.fact()
  /** The facts about trackers' values that have been asked for. */
  readonly thresholds = new Map<string, Fact>()
  /** Whether some power lets a Hero act more than once in a phase. */
  readonly hasExtra: boolean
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
    this.statuses = new Map(level.statuses?.map((status) => [status.name, status]))
    this.scripts = scriptsOf(level)
    this.steps = this.scripts.flatMap((script) => stepsOf(graph, script, this.begun(script)))
    this.trackers = trackersOf(level, this.steps)
    this.hasExtra = stepsMaking(this.steps, 'extra').length > 0
    this.terrain = new Map(
      level.terrain?.map(({ name }) => [
        name,
        { isIn: this.perSection(), isAnywhere: graph.fact() },
      ]),
    )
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

  /** Says that where `from` holds of a section, `to` holds of those joined to it. */
  toJoined(from: Fact[], to: Fact[]): void {
    from.forEach((fact, section) => {
      for (const end of this.board.ends[section]) {
        const joins = this.joins[end.link]
        this.graph.rule(to[end.to], joins === this.graph.always ? [fact] : [fact, joins])
      }
    })
  }

  /** Which sides an effect on creatures might pick from. */
  sidesOf({ on }: Whom, { self, source }: Script): { heroes: boolean; enemies: boolean } {
    const only = (isHeroes: boolean) => ({ heroes: isHeroes, enemies: !isHeroes })
    if (Array.isArray(on)) {
      const isHero = (name: string) => this.heroes.has(name)
      return { heroes: on.some(isHero), enemies: !on.every(isHero) }
    }
    if (on === 'heroes' || on === 'enemies') return only(on === 'heroes')
    if (on === 'self') return only(self === 'the Hero')
    if (on === 'target' && source.kind === 'attack') return only(true)
    if (on === 'target' && source.kind === 'power')
      return only(this.level.powers![source.power].aim === 'hero')
    return { heroes: true, enemies: true }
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
