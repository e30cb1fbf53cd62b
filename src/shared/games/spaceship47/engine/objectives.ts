import { sectionNumbers } from '../../../map/board'
import type { Objective } from '../model/objective-kinds'
import { anyoneIn, compileCondition } from './conditions'
import { OFF_MAP, type Game, type Index, type Test } from './game'

export function compileObjective(objective: Objective, index: Index): Test {
  const takingPart = (names: string[]) =>
    names.flatMap((name) => index.creatureNumbers.get(name) ?? [])

  switch (objective.kind) {
    case 'defeat': {
      if (!objective.enemies?.length) return noEnemyLeft
      const enemies = takingPart(objective.enemies)
      return (game) => enemies.every((enemy) => game.health[enemy] === 0)
    }
    case 'reach': {
      const { heroes = 'all' } = objective
      if (heroes === 'any') return anyoneIn(objective.sections, index, 0, index.heroCount)
      const goal = new Set(sectionNumbers(index.board, objective.sections))
      if (heroes === 'all') return (game) => everyHeroIn(game, goal)
      const named = takingPart(heroes)
      return (game) => named.every((hero) => goal.has(game.section[hero]))
    }
    case 'task': {
      const task = index.taskNumbers.get(objective.task)!
      return (game) => game.done[task]
    }
    case 'survive':
      return (game) => game.roundsSurvived >= objective.rounds
    case 'when':
      return compileCondition(objective.when, index)
  }
}

function noEnemyLeft({ mission, health, standing }: Game): boolean {
  for (let enemy = mission.heroCount; enemy < health.length; enemy++) {
    if (health[enemy] > 0 && standing[enemy] !== 'in-reserve') return false
  }
  return true
}

/** Those off the map are not waited for, but someone must have got there. */
function everyHeroIn({ mission, section }: Game, goal: Set<number>): boolean {
  let isAnyThere = false
  for (let hero = 0; hero < mission.heroCount; hero++) {
    if (section[hero] === OFF_MAP) continue
    if (!goal.has(section[hero])) return false
    isAnyThere = true
  }
  return isAnyThere
}
