import { sectionNumbers } from '../../../map/board'
import { NO_ROUTE } from '../../../map/routes'
import {
  clausesOf,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '../model/condition-kinds'
import type { On } from '../model/whom'
import { NO_ONE, OFF_MAP, type Game, type Index, type Test } from './game'
import { countOf, distanceToHeroes, enemiesOnMap, hasTerrain, travelOf } from './position'
import { inReach } from './reach'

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
  status({ name, on }, index) {
    const [status, group] = [index.statusNumbers.get(name)!, compileGroup(on, index)]
    return (game, self, target) =>
      group(game, self, target).some((it) => countOf(game, it, status) > 0)
  },
  terrain({ name, sections = [], atLeast = 1 }, { board, terrainNumbers }) {
    const terrain = terrainNumbers.get(name)!
    const among = sections.length > 0 ? sectionNumbers(board, sections) : [...board.ids.keys()]
    return (game) => {
      let count = 0
      for (const section of among)
        if (hasTerrain(game, terrain, section) && ++count >= atLeast) return true
      return false
    }
  },
  healthAtMost: (most) => (game, enemy) => game.health[enemy!] <= most,
  heroWithin: (most) => (game, enemy) => {
    if (game.section[enemy!] === OFF_MAP) return false
    const distance = distanceToHeroes(game, game.section[enemy!], travelOf(game, enemy!))
    return distance !== NO_ROUTE && distance <= most
  },
  seesHero:
    (sees, { heroCount }) =>
    (game, enemy) => {
      const from = game.section[enemy!]
      return sees === (from !== OFF_MAP && inReach(game, 'targets', from, heroCount).length > 0)
    },
  any(conditions, index) {
    const tests = conditions.map((condition) => compileCondition(condition, index))
    return (game, self, target) => tests.some((test) => test(game, self, target))
  },
  all: (conditions, index) =>
    allOf(conditions.map((condition) => compileCondition(condition, index))),
  not(condition, index) {
    const test = compileCondition(condition, index)
    return (game, self, target) => !test(game, self, target)
  },
}

/** Those of a group who are on the map: Heroes in order, then enemies in order. */
export function compileGroup(on: On, { creatures, heroCount }: Index) {
  const isIn = (name: string, at: number) =>
    Array.isArray(on) ? on.includes(name) : at < heroCount === (on === 'heroes')
  const members = creatures.flatMap(({ name }, at) => (isIn(name, at) ? at : []))
  return (game: Game, self = NO_ONE, target = NO_ONE): number[] =>
    (on === 'self' ? [self] : on === 'target' ? [target] : members).filter(
      (it) => it !== NO_ONE && game.section[it] !== OFF_MAP,
    )
}

export const compileCondition = (condition: Condition | undefined, index: Index): Test =>
  allOf(clausesOf(condition, COMPILERS).map(({ row: compile, value }) => compile(value, index)))

function allOf(tests: Test[]): Test {
  if (tests.length < 2) return tests[0] ?? always
  return (game, self, target) => tests.every((test) => test(game, self, target))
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
