// What the checks make of each kind of condition: when it might hold, and when it surely does.
import type { Delay, Fact } from '../../../../base/earliest'
import { none } from '../../../../format/fields'
import { sectionNumbers } from '../../../../map/board'
import {
  clausesOf,
  implies,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '../../model/condition-kinds'
import { enemyHealth } from '../../model/defaults'
import { endOfRound, latest, startOfRound, type Facts } from './facts'
import { trackerAtLeast, type Asker } from './trackers'

/** Keeps the work in proportion, however long a list of conditions or tactics is. */
export const MOST_COMPARED = 30

interface ConditionChecks<Value> {
  /** What must have come about for it to hold. */
  needs(value: Value, facts: Facts, asker?: Asker): Fact[]
  /** The time from which it holds whatever the dice and the players do, or Infinity. */
  sureFrom(value: Value, facts: Facts): number
}

const unsure = () => Infinity

const CHECKS: { [Kind in ConditionKind]: ConditionChecks<Clauses[Kind]> } = {
  all: {
    needs: (parts, facts, asker) => parts.map((part) => mightHold(facts, part, { asker })),
    sureFrom: (parts, facts) => latest(parts.map((part) => surelyHoldsFrom(facts, part))),
  },
  round: { needs: (round, { graph }) => [graph.at(startOfRound(round))], sureFrom: startOfRound },
  heroIn: { needs: (ids, facts) => [inAny(facts, facts.heroIn, ids)], sureFrom: unsure },
  enemyIn: { needs: (ids, facts) => [inAny(facts, facts.enemyIn, ids)], sureFrom: unsure },
  done: { needs: (task, facts) => [facts.done(task)], sureFrom: unsure },
  defeated: { needs: (name, facts) => [healthAtMost(facts, name, 0)], sureFrom: unsure },
  wounded: {
    needs: (it, facts) => [healthAtMost(facts, it.name, it.healthAtMost)],
    sureFrom: (it, facts) => (it.healthAtMost < fullHealth(facts, it.name) ? Infinity : 0),
  },
  enemiesAtMost: {
    needs: (most, facts) => [facts.enemiesAtMost(most)],
    sureFrom: (most, { enemies }) => (most < enemies.size ? Infinity : 0),
  },
  tracker: {
    needs: ({ name, atLeast }, facts, asker) => [trackerAtLeast(facts, name, atLeast, asker)],
    sureFrom: ({ name, atLeast }, facts) => surelyReaches(facts, name, atLeast),
  },
  status: { needs: ({ name }, facts) => [facts.gained(name)], sureFrom: unsure },
  terrain: {
    needs({ name, sections = [], atLeast = 1 }, { graph, board, terrain }) {
      const { isIn } = terrain.get(name)!
      const listed = sectionNumbers(board, sections).map((section) => isIn[section])
      return [graph.atLeast(atLeast, listed.length > 0 ? listed : isIn)]
    },
    sureFrom: unsure,
  },
  healthAtMost: {
    // A defeated enemy has no turn, though its own effects may defeat it.
    needs: (most, { graph }, asker) => (most === 0 && asker !== 'any' ? [graph.never] : []),
    sureFrom: unsure,
  },
  heroWithin: { needs: none, sureFrom: unsure },
  seesHero: { needs: none, sureFrom: unsure },
  any: {
    needs: (parts, facts, asker) => [facts.graph.any(CHECKS.all.needs(parts, facts, asker))],
    sureFrom: (parts, facts) => soonest(parts.map((part) => surelyHoldsFrom(facts, part))),
  },
  not: {
    needs: (part, facts, asker) => [mightFail(facts, part, asker)],
    sureFrom: (part, facts) => surelyFailsFrom(facts, part),
  },
}

const soonest = (times: number[]) => times.reduce((a, b) => Math.min(a, b), Infinity)

const inAny = ({ graph, board }: Facts, row: Fact[], ids: string[]) =>
  graph.any(sectionNumbers(board, ids).map((section) => row[section]))

interface Test {
  asker?: Asker
  /** What must be so at the same moment. */
  also?: Fact[]
  /** Puts a time off until the condition is next tested. */
  wait?: Delay
}

/** The condition might hold. Its parts are mostly judged singly, so they may exclude each other. */
export function mightHold(facts: Facts, when: Condition = {}, test: Test = {}): Fact {
  const { graph } = facts
  const { asker, also = [], wait = (time) => time } = test
  if (contradictsItself(when)) return graph.never
  const needs = clausesOf(when, CHECKS).flatMap(({ row, value }) => row.needs(value, facts, asker))
  const tooLate = surelyFailsFrom(facts, when)
  return graph.all([...also, ...needs], (time) =>
    Math.max(1, wait(time)) < tooLate ? wait(time) : Infinity,
  )
}

/** A clause of any kind might fail, unless it asks only for round 1. */
function mightFail(facts: Facts, when: Condition, asker?: Asker): Fact {
  const { graph } = facts
  const { round = 0, any, all = [], not, ...rest } = when
  if (round > 1 || Object.keys(rest).length > 0) return graph.always
  const ways = all.map((each) => mightFail(facts, each, asker))
  if (any) ways.push(graph.all(any.map((each) => mightFail(facts, each, asker))))
  if (not) ways.push(mightHold(facts, not, { asker }))
  return graph.any(ways)
}

function healthAtMost(facts: Facts, name: string, most: number): Fact {
  const { graph } = facts
  const enemy = facts.enemies.get(name)
  if (!enemy) return facts.heroes.has(name) ? graph.always : graph.never
  const health = enemyHealth(facts.types.get(enemy.type)!, enemy.minHeroes ?? 1)
  return health <= most ? graph.always : facts.beaten(name)
}

/** The time from which it always holds, or Infinity. A half is the very end of a round. */
export const surelyHoldsFrom = (facts: Facts, when?: Condition): number =>
  latest(clausesOf(when, CHECKS).map(({ row, value }) => row.sureFrom(value, facts)))

/** The time from which it never holds, or Infinity. */
function surelyFailsFrom(facts: Facts, { any, all = [], not }: Condition): number {
  return soonest([
    any ? latest(any.map((each) => surelyFailsFrom(facts, each))) : Infinity,
    not ? surelyHoldsFrom(facts, not) : Infinity,
    ...all.map((each) => surelyFailsFrom(facts, each)),
  ])
}

function surelyReaches(facts: Facts, name: string, least: number): number {
  const { perRound, changes } = facts.trackers.get(name)!
  if (least === 0) return 0
  if (!perRound || changes.some(({ loss }) => loss > 0)) return Infinity
  return endOfRound(Math.ceil(least / perRound)) + 0.5
}

/** Infinity for one who may take no part, since no test of their health then holds. */
function fullHealth({ level, enemies, types }: Facts, name: string): number {
  const enemy = enemies.get(name)
  if (!enemy || (enemy.minHeroes ?? 1) > 1) return Infinity
  return enemyHealth(types.get(enemy.type)!, level.heroes.length)
}

/** The condition and those under its `all`, at any depth: each must hold. */
export const partsOf = (when: Condition): Condition[] => [
  when,
  ...(when.all ?? []).flatMap(partsOf),
]

/** Whether it asks for something and for its opposite. */
function contradictsItself(when: Condition): boolean {
  const parts = partsOf(when).slice(0, MOST_COMPARED)
  const denied = parts.flatMap(({ not }) => {
    if (!not) return []
    return not.any && Object.keys(not).length === 1 ? not.any : [not]
  })
  return denied.slice(0, MOST_COMPARED).some((it) => parts.some((part) => implies(part, it)))
}
