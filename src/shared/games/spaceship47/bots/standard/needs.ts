// Works back from what must come about to what a Hero can do about it now.
import { unique } from '../../../../base/lists'
import { memoize } from '../../../../base/memoize'
import { none } from '../../../../format/fields'
import { sectionNumbers } from '../../../../map/board'
import { compileCondition } from '../../engine/conditions'
import { NO_ONE, OFF_MAP, type Test } from '../../engine/game'
import { enemiesOnMap, usesLeft } from '../../engine/position'
import {
  clausesOf,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '../../model/condition-kinds'
import { BARRED } from '../bot'
import type { Script, ScriptedChange } from './changes'
import { ANYONE, fieldOf, isFor, readiest, type Goal } from './goals'
import type { Way } from './lines'
import {
  ANY_USE,
  bitsOf,
  changesAgainst,
  powerGoals,
  terrainChanges,
  useFor,
  weaponsAgainst,
  withStatus,
  withTerrain,
  type Use,
} from './means'
import type { Place, Situation } from './situation'
import { heroesOnMap } from './worth'

/** How many things may be worked on, each for the sake of the last. */
const MOST_DEPTH = 9
/** Events that each lead to all the others can be tried in too many orders, so one review has this many steps. */
const MOST_STEPS = 20_000

type Plans = { [Kind in ConditionKind]: (value: Clauses[Kind], whole: Condition) => Goal[] }

const goalOf = (kind: Goal['kind'], subject: number, place?: Place, aim = NO_ONE): Goal => ({
  kind,
  subject,
  place,
  who: ANYONE,
  aim,
})

export class Needs {
  readonly fights: Goal[]
  private readonly tasks: Goal[]
  readonly visit = memoize((place: Place) => goalOf('visit', 0, place))
  private readonly others = new Map<string, Goal>()
  private readonly testOf = memoize((it: Condition) => compileCondition(it, this.at.mission))
  private readonly clauses = new Map<Condition, { row: Plans[ConditionKind]; value: never }[]>()
  private readonly removers: ScriptedChange[][]
  private readonly callers: ScriptedChange[][]
  /** What is being worked on, so that things that need each other do not go round for ever. */
  private readonly pending = new Set<unknown>()
  private steps = 0

  constructor(private readonly at: Situation) {
    const { creatures, tasks, typeNumbers } = at.mission
    const { all } = at.plot
    this.fights = creatures.map((_, enemy) => goalOf('fight', enemy))
    this.tasks = tasks.map(({ section }, task) => goalOf('task', task, at.place([section])))
    this.removers = creatures.map(({ name }) => all('defeat').filter((it) => it.creature === name))
    this.callers = creatures.map(({ name, type }) => [
      ...all('call').filter((it) => it.creature === name),
      ...all('wave').filter((it) => typeNumbers.get(it.type) === type),
    ])
  }

  /** Call it before each review of the position. */
  begin(): void {
    this.steps = 0
  }

  toDefeat(enemy: number): Goal[] {
    const { health, section } = this.at.game
    if (health[enemy] === 0) return []
    const direct = section[enemy] === OFF_MAP ? this.toCall(enemy) : this.toFight(enemy)
    if (this.removers[enemy].length === 0) return direct
    return this.cheapest([direct, this.toMake(this.removers[enemy])])
  }

  toCall(creature: number): Goal[] {
    return this.at.game.standing[creature] === 'in-reserve'
      ? this.toMake(this.callers[creature])
      : []
  }

  toComplete(task: number): Goal[] {
    return this.at.game.done[task] ? [] : this.toAttempt(task)
  }

  toWin(): Goal[] {
    return this.toMake(this.at.plot.all('win'))
  }

  toClear(terrain: number, section: number): Goal[] {
    const { game, mission } = this.at
    const goal = goalOf('clear', terrain, this.at.place(game.routes.withJoined(section)), section)
    return this.cheapest([
      mission.terrain[terrain].clear ? this.reachable(this.known(goal)) : [],
      this.toMake(terrainChanges(this.at, terrain, false), [section]),
    ])
  }

  /** How to set off a list of effects. One that loses the game is no way at all. */
  toRun({ source, isFatal }: Script, use: Use): Goal[] {
    const { game, mission } = this.at
    if (isFatal) return []
    switch (source.kind) {
      case 'event': {
        const event = mission.level.events[source.event]
        const isSpent = game.due[source.event] > 0 || (game.fired[source.event] && !event.repeat)
        return isSpent ? [] : this.once(event, () => this.toMeet(event.when))
      }
      case 'task': {
        const { card, section } = mission.tasks[source.task]
        const isSpent = game.done[source.task] && !card.repeat
        const isOfUse = source.key === 'then' && (use.here?.includes(section) ?? true)
        return isOfUse && !isSpent ? this.toAttempt(source.task, use.who) : []
      }
      case 'power': {
        const goals = powerGoals(this.at, source.power, use)
        return goals.length > 0
          ? this.cheapest(goals.map((it) => this.reachable(this.known(it))))
          : this.toGet(mission.level.powers![source.power].name)
      }
      case 'weapon': {
        const enemy = use.targets?.find((it) => it >= mission.heroCount)
        if (enemy === undefined) return []
        const card = mission.level.weapons[source.weapon]
        const isCarried = heroesOnMap(game).some((hero) => {
          const slot = mission.heroes[hero].weapons.indexOf(card)
          return slot >= 0 && usesLeft(game, hero, slot) > 0
        })
        return isCarried ? this.reachable(this.fights[enemy]) : this.toGet(card.name)
      }
      // These are up to the enemies.
      case 'attack':
      case 'tactic':
        return []
    }
  }

  /** What would open the doors that bar a Hero's way along a field. */
  toPass(field: Float32Array, hero: number): Goal[] {
    const { game, openers, costs } = this.at
    const { out } = costs.lines.waysOf(hero)
    const barred = ({ to, door }: Way) => field[to] + (door === undefined ? 0 : BARRED)
    for (let here = game.section[hero]; field[here] >= BARRED && field[here] < Infinity;) {
      const onward = out[here].filter(({ to }) => field[to] < field[here])
      if (onward.length === 0) break
      const way = onward.reduce((best, each) => (barred(each) < barred(best) ? each : best))
      const goals = way.door === undefined ? [] : this.toMake(openers.get(way.door)!)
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
    not: (part, { enemiesAtMost = Infinity }) => {
      const { enemies, game, mission } = this.at
      const { enemyIn } = part
      if (!enemyIn && mission.usesFormat2) return this.toUndo(part)
      // Where there are too many, every enemy is a goal already.
      if (!enemyIn || enemiesOnMap(game) > enemiesAtMost) return []
      const inTheWay = sectionNumbers(mission.board, enemyIn)
      return enemies.flatMap((it) => (inTheWay.includes(game.section[it]) ? this.toDefeat(it) : []))
    },
    done: (task) => this.toComplete(this.at.mission.taskNumbers.get(task)!),
    tracker: ({ name, atLeast }) => this.toShift(name, Math.max(0, atLeast - this.trackerAt(name))),
    status: (clause) => {
      const { having, lacking } = withStatus(this.at.game, clause)
      const givers = this.at.plot.all('status').filter((it) => it.status === clause.name)
      return having.length > 0 ? [] : this.toMake(givers, lacking)
    },
    terrain: (clause) => {
      const { terrain, lacking, excess } = withTerrain(this.at.game, clause)
      return excess < 0 ? this.toMake(terrainChanges(this.at, terrain, true), lacking) : []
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
  }

  /** How to make a condition stop holding. Any one of its clauses will do. */
  private toUndo(condition: Condition): Goal[] {
    const { game, mission, plot } = this.at
    const { any, all = [], not, status, terrain, tracker } = condition
    if (!this.holds(this.testOf(condition))) return []
    const plans = [this.toMeet(not), ...all.map((part) => this.toUndo(part))]
    if (any) plans.push(any.flatMap((part) => this.toUndo(part)))
    if (tracker)
      plans.push(this.toShift(tracker.name, tracker.atLeast - 1 - this.trackerAt(tracker.name)))
    if (status) {
      const cures = plot.all('cure').filter((it) => it.statuses.includes(status.name))
      const toRid = (creature: number) => {
        const cure = this.toMake(cures, [creature])
        return cure.length > 0 || creature < mission.heroCount ? cure : this.toDefeat(creature)
      }
      plans.push(this.once(status, () => withStatus(game, status).having.flatMap(toRid)))
    }
    if (terrain) {
      const { terrain: number, having, excess } = withTerrain(game, terrain)
      const clearings = having.map((section) => this.toClear(number, section))
      plans.push(this.cheapest(clearings, excess + 1))
    }
    return this.cheapest(plans)
  }

  /** The cheapest ways to make one of these changes, and if it is `about` some, to one of them. */
  private toMake(changes: readonly ScriptedChange[], about?: readonly number[], count = 1): Goal[] {
    if (about?.length === 0) return []
    const plans = changes.map((change) => {
      const use = about ? useFor(this.at.game, change, about) : ANY_USE
      if (!use) return []
      return change.holds && !this.holds(change.holds, use.targets?.[0])
        ? this.once(change, () => change.conditions!.flatMap((it) => this.toMeet(it)))
        : this.toRun(change.script, use)
    })
    return this.cheapest(plans, count)
  }

  toAttempt(task: number, who = ANYONE): Goal[] {
    const { game, mission } = this.at
    const { card, isOpen, section } = mission.tasks[task]
    const goal = this.tasks[task]
    return this.once(card, () => {
      if (mission.usesFormat2) {
        // Its condition may ask something of the Hero, such as a keycard.
        const able = heroesOnMap(game).filter((hero) => isFor(who, hero) && isOpen(game, hero))
        if (able.length > 0) return this.reachable(this.known({ ...goal, who: bitsOf(able) }))
      } else if (isOpen(game)) return this.reachable(goal)
      const first = this.toMeet(card.when)
      // One that only waits for a fire there to be put out is set out for meanwhile.
      if (first.some(({ aim }) => aim === section)) return [...first, goal]
      if (first.length > 0) return first
      // So is one that only waits for its round, in time to be there.
      const isSoon = (card.when?.round ?? Infinity) - game.round <= readiest(this.at, goal).cost / 2
      return isSoon ? this.reachable(goal) : []
    })
  }

  /** Where no weapon gets through to an enemy, whatever would hurt it or lay it open comes first. */
  private toFight(enemy: number): Goal[] {
    const { at } = this
    const fight = this.reachable(this.fights[enemy])
    if (!at.mission.usesFormat2) return fight
    const weapons = weaponsAgainst(at, enemy)
    if (weapons.some(({ isCarried }) => isCarried)) return fight
    const first = this.once(at.mission.creatures[enemy], () =>
      this.cheapest([
        this.toMake(changesAgainst(at, enemy), [enemy]),
        ...unique(weapons.map(({ name }) => name)).map((name) => this.toGet(name)),
      ]),
    )
    return first.length > 0 ? first : fight
  }

  /** A weapon or a power. */
  private toGet(name: string): Goal[] {
    const gifts = this.at.plot.all('gift').filter(({ equipment }) => equipment === name)
    return this.once(name, () => this.toMake(gifts, heroesOnMap(this.at.game)))
  }

  private toShift(tracker: string, by: number): Goal[] {
    const changes = this.at.plot
      .all('tracker')
      .filter((it) => it.tracker === tracker && it.add * by > 0)
    // Where tasks each add a little, the party can see to several at once.
    const isShared = changes.every(({ script }) => script.source.kind === 'task')
    const count = isShared ? Math.ceil(Math.min(...changes.map(({ add }) => by / add))) : 1
    return this.toMake(changes, undefined, count)
  }

  private toWound(name: string, most: number): Goal[] {
    const { game, mission } = this.at
    const enemy = mission.creatureNumbers.get(name) ?? 0
    return enemy >= mission.heroCount && game.health[enemy] > most ? this.toDefeat(enemy) : []
  }

  private trackerAt(tracker: string): number {
    return this.at.game.trackers[this.at.mission.trackerNumbers.get(tracker)!]
  }

  /** Whether it holds with any Hero as self. */
  private holds(test: Test, target = NO_ONE): boolean {
    return heroesOnMap(this.at.game).some((hero) => test(this.at.game, hero, target))
  }

  /** The same goal is always the same object, so that it is listed once. */
  private known(goal: Goal): Goal {
    const key = [goal.kind, goal.subject, goal.place!.key, goal.who, goal.aim].join()
    if (!this.others.has(key)) this.others.set(key, goal)
    return this.others.get(key)!
  }

  /** The goals of the `count` cheapest plans. An empty plan is none. */
  private cheapest(plans: Goal[][], count = 1): Goal[] {
    const possible = plans.filter((plan) => plan.length > 0)
    if (possible.length < 2) return possible[0] ?? []
    const costs = possible.map((plan) =>
      plan.reduce((sum, goal) => sum + readiest(this.at, goal).cost, 0),
    )
    if (count === 1) return possible[costs.indexOf(Math.min(...costs))]
    const order = [...possible.keys()].sort((a, b) => costs[a] - costs[b] || 0)
    return order.slice(0, count).flatMap((at) => possible[at])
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
