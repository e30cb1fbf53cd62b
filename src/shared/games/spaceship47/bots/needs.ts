// Works back from what must come about to what a Hero can do about it now.
import { memoize } from '../../../base/memoize'
import { none } from '../../../format/fields'
import { sectionNumbers } from '../../../map/board'
import { compileCondition } from '../engine/conditions'
import { enemiesOnMap, OFF_MAP } from '../engine/game'
import {
  clausesOf,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '../model/condition-kinds'
import type { Change } from '../model/effect-kinds'
import { BARRED } from './bot'
import { fieldOf, readiest, type Goal } from './goals'
import type { Way } from './lines'
import type { Place, Situation } from './situation'

/** How many things may be worked on, each for the sake of the last. */
const MOST_DEPTH = 9
/** Events that each lead to all the others can be tried in too many orders, so one review has this many steps. */
const MOST_STEPS = 20_000

type Plans = { [Kind in ConditionKind]: (value: Clauses[Kind], whole: Condition) => Goal[] }

export class Needs {
  readonly fights: Goal[]
  private readonly tasks: Goal[]
  readonly visit = memoize((place: Place): Goal => ({ kind: 'visit', subject: 0, place }))
  private readonly testOf = memoize((it: Condition) => compileCondition(it, this.at.mission))
  private readonly clauses = new Map<Condition, { row: Plans[ConditionKind]; value: never }[]>()
  private readonly removers: number[][]
  private readonly callers: number[][]
  /** What is being worked on, so that things that need each other do not go round for ever. */
  private readonly pending = new Set<unknown>()
  private readonly raisers = new Map<string, number[]>()
  private steps = 0

  constructor(private readonly at: Situation) {
    const { creatures, tasks } = at.mission
    this.fights = creatures.map((_, subject) => ({ kind: 'fight', subject, place: undefined }))
    this.tasks = tasks.map(({ section }, subject) => ({
      kind: 'task',
      subject,
      place: at.place([section]),
    }))
    this.removers = creatures.map(({ name }) =>
      this.eventsWith((it) => it.kind === 'defeat' && it.creature === name),
    )
    this.callers = creatures.map(({ name }) =>
      this.eventsWith((it) => it.kind === 'call' && it.creature === name),
    )
  }

  /** Call it before each review of the position. */
  begin(): void {
    this.steps = 0
  }

  toDefeat(enemy: number): Goal[] {
    const { health, section } = this.at.game
    if (health[enemy] === 0) return []
    const direct =
      section[enemy] === OFF_MAP ? this.toCall(enemy) : this.reachable(this.fights[enemy])
    if (this.removers[enemy].length === 0) return direct
    return this.cheapest([direct, this.toFireOne(this.removers[enemy])])
  }

  toCall(creature: number): Goal[] {
    return this.at.game.standing[creature] === 'in-reserve'
      ? this.toFireOne(this.callers[creature])
      : []
  }

  toComplete(task: number): Goal[] {
    const { game, mission } = this.at
    if (game.done[task]) return []
    const { card, isOpen } = mission.tasks[task]
    return this.once(card, () => {
      const first = isOpen(game) ? [] : this.toMeet(card.when)
      if (first.length > 0) return first
      // One that only waits for its round is set out for in time to be there.
      const isSoon =
        (card.when?.round ?? Infinity) - game.round <= readiest(this.at, this.tasks[task]).cost / 2
      return isOpen(game) || isSoon ? this.reachable(this.tasks[task]) : []
    })
  }

  /** The cheapest way to set off one of these events. One that loses the game is no way at all. */
  toFireOne(events: readonly number[]): Goal[] {
    const { estimates, game, mission } = this.at
    return this.cheapest(
      events.map((number) => {
        const event = mission.level.events[number]
        const isSpent = game.fired[number] && !event.repeat
        return isSpent || estimates.losing.includes(event)
          ? []
          : this.once(event, () => this.toMeet(event.when))
      }),
    )
  }

  /** What would open the doors that bar a Hero's way along a field. */
  toPass(field: Float32Array, hero: number): Goal[] {
    const { game, openers, terrain } = this.at
    const { out } = terrain.lines.waysOf(hero)
    const barred = ({ to, door }: Way) => field[to] + (door === undefined ? 0 : BARRED)
    for (let here = game.section[hero]; field[here] >= BARRED && field[here] < Infinity;) {
      const onward = out[here].filter(({ to }) => field[to] < field[here])
      if (onward.length === 0) break
      const way = onward.reduce((best, each) => (barred(each) < barred(best) ? each : best))
      const goals = way.door === undefined ? [] : this.toFireOne(openers.get(way.door)!)
      if (goals.length > 0) return goals
      here = way.to
    }
    return []
  }

  /** The goal itself if someone can get to it, with whatever must be opened first if not. */
  reachable(goal: Goal): Goal[] {
    if (this.at.openers.size === 0) return [goal]
    const { hero, cost } = readiest(this.at, goal)
    if (cost < BARRED || hero < 0) return [goal]
    return [...this.once(goal, () => this.toPass(fieldOf(this.at, goal, hero), hero)), goal]
  }

  toMeet(condition?: Condition): Goal[] {
    if (!condition) return []
    let clauses = this.clauses.get(condition)
    if (!clauses) this.clauses.set(condition, (clauses = clausesOf(condition, this.plans)))
    const goals: Goal[] = []
    for (const { row: plan, value } of clauses) goals.push(...plan(value, condition))
    return goals
  }

  /** How to bring about each kind of condition, in the order to go about them. */
  private readonly plans: Plans = {
    all: (parts) => parts.flatMap((part) => this.toMeet(part)),
    defeated: (name) => this.toWound(name, 0),
    wounded: ({ name, healthAtMost }) => this.toWound(name, healthAtMost),
    enemiesAtMost: (most) =>
      enemiesOnMap(this.at.game) > most ? this.at.enemies.flatMap((it) => this.toDefeat(it)) : [],
    not: ({ enemyIn }, { enemiesAtMost = Infinity }) => {
      const { enemies, game, mission } = this.at
      // Where there are too many, every enemy is a goal already.
      if (!enemyIn || enemiesOnMap(game) > enemiesAtMost) return []
      const inTheWay = sectionNumbers(mission.board, enemyIn)
      return enemies.flatMap((it) => (inTheWay.includes(game.section[it]) ? this.toDefeat(it) : []))
    },
    done: (task) => this.toComplete(this.at.mission.taskNumbers.get(task)!),
    tracker: ({ name, atLeast }) => {
      const value = this.at.game.trackers[this.at.mission.trackerNumbers.get(name)!]
      return value < atLeast ? this.toFireOne(this.raisersOf(name)) : []
    },
    any: (parts) => {
      // A part that holds only while a Hero stands somewhere must be kept up.
      const holding = parts.find((part) => this.testOf(part)(this.at.game))
      return holding ? this.toMeet(holding) : this.cheapest(parts.map((part) => this.toMeet(part)))
    },
    heroIn: (ids) => {
      const sections = sectionNumbers(this.at.mission.board, ids)
      return ids.length > 0 ? this.reachable(this.visit(this.at.place(sections))) : []
    },
    // These are up to time, or to the enemies.
    round: none,
    enemyIn: none,
    healthAtMost: none,
    heroWithin: none,
    seesHero: none,
    status: none,
    terrain: none,
  }

  private toWound(name: string, most: number): Goal[] {
    const { game, mission } = this.at
    const enemy = mission.creatureNumbers.get(name) ?? 0
    return enemy >= mission.heroCount && game.health[enemy] > most ? this.toDefeat(enemy) : []
  }

  private cheapest(plans: Goal[][]): Goal[] {
    const possible = plans.filter((plan) => plan.length > 0)
    if (possible.length < 2) return possible[0] ?? []
    const costs = possible.map((plan) =>
      plan.reduce((sum, goal) => sum + readiest(this.at, goal).cost, 0),
    )
    return possible[costs.indexOf(Math.min(...costs))]
  }

  private raisersOf(tracker: string): number[] {
    if (!this.raisers.has(tracker)) {
      const raises = (it: Change) => it.kind === 'tracker' && it.tracker === tracker && it.add > 0
      this.raisers.set(tracker, this.eventsWith(raises))
    }
    return this.raisers.get(tracker)!
  }

  private eventsWith(test: (change: Change) => boolean): number[] {
    return this.at.estimates.changes.flatMap((changes, event) => (changes.some(test) ? event : []))
  }

  private once(subject: unknown, work: () => Goal[]): Goal[] {
    if (this.pending.has(subject)) return []
    // With no steps left, each goal still gets what leads to it directly.
    const depth = this.steps < MOST_STEPS ? MOST_DEPTH : 2
    if (this.pending.size >= depth) return []
    this.steps++
    this.pending.add(subject)
    const goals = work()
    this.pending.delete(subject)
    return goals
  }
}
