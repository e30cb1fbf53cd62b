// The things that a Hero can be sent to do, and what each would take.
import { OFF_MAP } from '../engine/game'
import type { Place, Situation } from './situation'

export interface Goal {
  kind: 'fight' | 'task' | 'visit'
  /** The enemy or the task. */
  subject: number
  /** Of a task or a visit. */
  place: Place | undefined
}

export function fieldOf(at: Situation, goal: Goal, hero: number, hurried = false): Float32Array {
  if (goal.place) return at.fieldTo(goal.place, hero, hurried)
  return at.terrain.toFight(hero, hurried, at.firing(hero, goal.subject), goal.subject)
}

export function siteOf({ game }: Situation, { place, subject }: Goal): number {
  return place ? place.sections[0] : game.section[subject]
}

export function taskChance({ estimates, mission }: Situation, hero: number, task: number): number {
  const { attribute, difficulty } = mission.tasks[task].card
  return estimates.chance(mission.heroes[hero].card[attribute], difficulty)
}

/** What one failed task costs, in rounds: more, the nearer it brings a tracker to its limit. */
export function costOfFailing({ game, mission }: Situation): number {
  return mission.level.trackers.reduce((sum, { limit, perFailedTask = 0 }, tracker) => {
    if (perFailedTask === 0) return sum
    // A tracker with no limit is there to set something off.
    if (limit === undefined) return sum + 0.5
    return sum + (10 * perFailedTask) / Math.max(1, limit - game.trackers[tracker])
  }, 0)
}

/** The rounds of trying that a task would take a Hero, with the cost of its failures. */
export function labourOf(at: Situation, goal: Goal, hero: number): number {
  if (goal.kind !== 'task') return 0
  return (1 / taskChance(at, hero, goal.subject) - 1) * (1 + costOfFailing(at))
}

const costOf = (at: Situation, goal: Goal, hero: number): number =>
  fieldOf(at, goal, hero)[at.game.section[hero]] + labourOf(at, goal, hero)

/** The Hero who could do it soonest. */
export function readiest(at: Situation, goal: Goal): { hero: number; cost: number } {
  const best = { hero: -1, cost: Infinity }
  for (let hero = 0; hero < at.mission.heroCount; hero++) {
    if (at.game.section[hero] === OFF_MAP) continue
    const cost = costOf(at, goal, hero)
    if (cost < best.cost) [best.hero, best.cost] = [hero, cost]
  }
  return best
}
