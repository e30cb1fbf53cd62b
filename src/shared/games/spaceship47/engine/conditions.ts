import { sectionNumbers } from '../../../map/board'
import { NO_ROUTE } from '../../../map/routes'
import {
  clausesOf,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '../model/condition-kinds'
import { distanceToHeroes, enemiesOnMap, travelOf, type Index, type Test } from './game'

const always: Test = () => true
const never: Test = () => false

const COMPILERS: { [Kind in ConditionKind]: (value: Clauses[Kind], index: Index) => Test } = {
  round: (round) => (game) => game.round >= round,
  heroIn: (ids, index) => anyoneIn(ids, index, 0, index.heroCount),
  enemyIn: (ids, index) => anyoneIn(ids, index, index.heroCount, index.creatures.length),
  done(name, index) {
    const task = index.taskNumbers.get(name)!
    return (game) => game.done[task]
  },
  defeated: (name, index) => healthAtMost(name, 0, index),
  wounded: (wounded, index) => healthAtMost(wounded.name, wounded.healthAtMost, index),
  enemiesAtMost: (most) => (game) => enemiesOnMap(game) <= most,
  tracker({ name, atLeast }, index) {
    const tracker = index.trackerNumbers.get(name)!
    return (game) => game.trackers[tracker] >= atLeast
  },
  healthAtMost: (most) => (game, enemy) => game.health[enemy!] <= most,
  heroWithin: (most) => (game, enemy) => {
    const distance = distanceToHeroes(game, game.section[enemy!], travelOf(game, enemy!))
    return distance !== NO_ROUTE && distance <= most
  },
  any(conditions, index) {
    const tests = conditions.map((condition) => compileCondition(condition, index))
    return (game, enemy) => tests.some((test) => test(game, enemy))
  },
  all: (conditions, index) =>
    allOf(conditions.map((condition) => compileCondition(condition, index))),
  not(condition, index) {
    const test = compileCondition(condition, index)
    return (game, enemy) => !test(game, enemy)
  },
}

export const compileCondition = (condition: Condition | undefined, index: Index): Test =>
  allOf(clausesOf(condition, COMPILERS).map(({ row: compile, value }) => compile(value, index)))

function allOf(tests: Test[]): Test {
  if (tests.length < 2) return tests[0] ?? always
  return (game, enemy) => tests.every((test) => test(game, enemy))
}

/** Whether any creature from `first` up to `end` is in one of those sections. */
export function anyoneIn(ids: string[], index: Index, first: number, end: number): Test {
  const sections = new Set(sectionNumbers(index.board, ids))
  return (game) => {
    for (let creature = first; creature < end; creature++) {
      if (sections.has(game.section[creature])) return true
    }
    return false
  }
}

function healthAtMost(name: string, most: number, index: Index): Test {
  const creature = index.creatureNumbers.get(name)
  return creature === undefined ? never : (game) => game.health[creature] <= most
}
