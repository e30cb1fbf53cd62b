import type { Fact } from '../../../../level/earliest'
import { sectionNumbers } from '../../../../map/board'
import { enemyHealth } from '../../defaults'
import type { Condition } from '../../script-schema'
import { endOfRound, isAlwaysThere, startOfRound, type Facts } from './facts'

/** The condition might hold. Its parts are judged singly, so they may contradict each other. */
export function mightHold(facts: Facts, when: Condition = {}): Fact {
  const { graph, board } = facts
  const { round, heroIn, enemyIn, done, defeated, wounded, enemiesAtMost, tracker } = when
  const anyOf = (row: Fact[], ids: string[]) =>
    graph.any(sectionNumbers(board, ids).map((section) => row[section]))

  const needs = (when.all ?? []).map((each) => mightHold(facts, each))
  if (round !== undefined) needs.push(graph.at(startOfRound(round)))
  if (heroIn) needs.push(anyOf(facts.heroIn, heroIn))
  if (enemyIn) needs.push(anyOf(facts.enemyIn, enemyIn))
  if (done !== undefined) needs.push(facts.done(done))
  if (defeated !== undefined) needs.push(healthAtMost(facts, defeated, 0))
  if (wounded) needs.push(healthAtMost(facts, wounded.name, wounded.healthAtMost))
  if (enemiesAtMost !== undefined) {
    const beaten = facts.level.enemies.filter(isAlwaysThere).map(({ name }) => facts.beaten(name))
    needs.push(graph.atLeast(beaten.length - enemiesAtMost, beaten))
  }
  if (tracker) needs.push(trackerAtLeast(facts, tracker.name, tracker.atLeast))
  // A defeated enemy has no turn.
  if (when.healthAtMost === 0) needs.push(graph.never)
  if (when.any) needs.push(graph.any(when.any.map((each) => mightHold(facts, each))))
  if (when.not) needs.push(mightFail(facts, when.not))
  return graph.all(needs)
}

function mightFail(facts: Facts, { round = 0, any, all = [], not, ...rest }: Condition): Fact {
  const { graph } = facts
  if (round > 1 || Object.keys(rest).length > 0) return graph.always
  const ways = all.map((each) => mightFail(facts, each))
  if (any) ways.push(graph.all(any.map((each) => mightFail(facts, each))))
  if (not) ways.push(mightHold(facts, not))
  return graph.any(ways)
}

function healthAtMost(facts: Facts, name: string, most: number): Fact {
  const { graph, level } = facts
  const enemy = facts.enemies.get(name)
  if (!enemy) return level.enemies.some((it) => it.name === name) ? graph.never : graph.always
  const health = enemyHealth(facts.types.get(enemy.type)!, enemy.minHeroes ?? 1)
  return health <= most ? graph.always : facts.beaten(name)
}

function trackerAtLeast(facts: Facts, name: string, least: number): Fact {
  const { graph, level } = facts
  const { perRound = 0, perFailedTask = 0 } = level.trackers.find((it) => it.name === name)!
  if (least === 0) return graph.always
  if (perRound > 0) {
    return graph.any([facts.raised(name), graph.at(endOfRound(Math.ceil(least / perRound)))])
  }
  let most = perFailedTask > 0 ? Infinity : 0
  for (const { then, repeat } of level.events) {
    for (const effect of then) {
      if (!('tracker' in effect) || effect.tracker !== name || effect.add <= 0) continue
      most += repeat ? Infinity : effect.add
    }
  }
  return most >= least ? facts.raised(name) : graph.never
}
