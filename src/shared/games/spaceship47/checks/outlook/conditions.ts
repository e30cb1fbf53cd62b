import type { Delay, Fact } from '../../../../base/earliest'
import { sectionNumbers } from '../../../../map/board'
import { enemyHealth } from '../../model/defaults'
import type { Condition } from '../../model/script-schema'
import { contradictsItself, surelyFailsFrom } from './certainties'
import { startOfRound, type Facts } from './facts'
import { trackerAtLeast } from './trackers'

interface Test {
  /** The event whose condition it is, if it is an event's. */
  event?: number
  /** What must be so at the same moment. */
  also?: Fact[]
  /** Puts a time off until the condition is next tested. */
  wait?: Delay
}

/** The condition might hold. Its parts are mostly judged singly, so they may exclude each other. */
export function mightHold(facts: Facts, when: Condition = {}, test: Test = {}): Fact {
  const { graph, board } = facts
  const { event, also = [], wait = (time) => time } = test
  if (contradictsItself(when)) return graph.never
  const part = (each: Condition) => mightHold(facts, each, { event })
  const { round, heroIn, enemyIn, done, defeated, wounded, enemiesAtMost, tracker } = when
  const anyOf = (row: Fact[], ids: string[]) =>
    graph.any(sectionNumbers(board, ids).map((section) => row[section]))

  const needs = [...also, ...(when.all ?? []).map(part)]
  if (round !== undefined) needs.push(graph.at(startOfRound(round)))
  if (heroIn) needs.push(anyOf(facts.heroIn, heroIn))
  if (enemyIn) needs.push(anyOf(facts.enemyIn, enemyIn))
  if (done !== undefined) needs.push(facts.done(done))
  if (defeated !== undefined) needs.push(healthAtMost(facts, defeated, 0))
  if (wounded) needs.push(healthAtMost(facts, wounded.name, wounded.healthAtMost))
  if (enemiesAtMost !== undefined) needs.push(facts.enemiesAtMost(enemiesAtMost))
  if (tracker) needs.push(trackerAtLeast(facts, tracker.name, tracker.atLeast, event))
  // A defeated enemy has no turn.
  if (when.healthAtMost === 0) needs.push(graph.never)
  if (when.any) needs.push(graph.any(when.any.map(part)))
  if (when.not) needs.push(mightFail(facts, when.not, event))
  const tooLate = surelyFailsFrom(facts, when)
  return graph.all(needs, (time) => (Math.max(1, wait(time)) < tooLate ? wait(time) : Infinity))
}

function mightFail(facts: Facts, when: Condition, event?: number): Fact {
  const { graph } = facts
  const { round = 0, any, all = [], not, ...rest } = when
  if (round > 1 || Object.keys(rest).length > 0) return graph.always
  const ways = all.map((each) => mightFail(facts, each, event))
  if (any) ways.push(graph.all(any.map((each) => mightFail(facts, each, event))))
  if (not) ways.push(mightHold(facts, not, { event }))
  return graph.any(ways)
}

function healthAtMost(facts: Facts, name: string, most: number): Fact {
  const { graph } = facts
  const enemy = facts.enemies.get(name)
  if (!enemy) return facts.heroes.has(name) ? graph.always : graph.never
  const health = enemyHealth(facts.types.get(enemy.type)!, enemy.minHeroes ?? 1)
  return health <= most ? graph.always : facts.beaten(name)
}
