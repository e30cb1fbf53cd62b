// The things that a Hero can be sent to do, and what each would take.
import { odds } from '../../../../base/dice/roll'
import type { HeroChoice } from '../../engine/choices'
import { NO_ONE, OFF_MAP, type Game } from '../../engine/game'
import { powerAims, powerPool } from '../../engine/heroes/powers'
import { canAttempt } from '../../engine/heroes/tasks'
import { clearable, clearPool } from '../../engine/terrain'
import type { Place, Situation } from './situation'
import { longView, worthOf } from './worth'

export const ANYONE = -1

export interface Goal {
  kind: 'fight' | 'task' | 'visit' | 'clear' | 'power'
  /** The enemy, the task, the terrain or the level's power. */
  subject: number
  /** Where it is done from. A fight has none. */
  place: Place | undefined
  /** A bit for each Hero who will do. */
  who: number
  /** The section to clear, or what to aim a power at. NO_ONE if anything will do. */
  aim: number
}

export const isFor = (who: number, hero: number): boolean => (who & (1 << hero)) !== 0

export function fieldOf(at: Situation, goal: Goal, hero: number, hurried = false): Float32Array {
  if (goal.place) return at.fieldTo(goal.place, hero, hurried)
  return at.costs.toFight(hero, hurried, at.firing(hero, goal.subject), goal.subject)
}

export function siteOf({ game }: Situation, { place, subject }: Goal): number {
  return place ? place.sections[0] : game.section[subject]
}

/** Where a Hero has one of the level's powers among its own, or -1. */
export const slotOf = ({ mission }: Game, hero: number, power: number): number =>
  mission.heroes[hero].powers.findIndex(({ card }) => card === mission.level.powers![power])

/** The choice that would see to a goal now, if the Hero has one. A fight is weighed shot by shot. */
export function choiceFor(game: Game, goal: Goal, hero: number): HeroChoice | undefined {
  const { kind, subject, aim } = goal
  if (kind === 'fight' || kind === 'visit' || !isFor(goal.who, hero)) return undefined
  if (kind === 'power') {
    if (!goal.place!.sections.includes(game.section[hero])) return undefined
    const power = slotOf(game, hero, subject)
    const legal = powerAims(game, hero, power).find((it) => aim === NO_ONE || it === aim)
    return legal === undefined ? undefined : { do: 'power', hero, power, aim: legal }
  }
  if (game.phase === 'movement') return undefined
  if (kind === 'task')
    return canAttempt(game, hero, subject) ? { do: 'task', hero, task: subject } : undefined
  return clearable(game, hero, subject).includes(aim)
    ? { do: 'clear', hero, terrain: subject, section: aim }
    : undefined
}

export function taskChance({ estimates, mission }: Situation, hero: number, task: number): number {
  const { attribute, difficulty } = mission.tasks[task].card
  return estimates.chance(mission.heroes[hero].card[attribute], difficulty)
}

export function clearChance({ estimates, game }: Situation, hero: number, terrain: number): number {
  const { black, red } = clearPool(game, hero, terrain)
  return estimates.chance(black, red)
}

export function powerOdds(game: Game, hero: number, slot: number, aim: number) {
  const pool = powerPool(game, hero, slot, aim)
  return pool ? odds(pool, game.mission.dice) : { success: 1, critical: 0 }
}

/** That one try succeeds. */
export function chanceOf(at: Situation, { kind, subject, aim }: Goal, hero: number): number {
  if (kind === 'task') return taskChance(at, hero, subject)
  if (kind === 'clear') return clearChance(at, hero, subject)
  if (kind !== 'power') return 1
  return powerOdds(at.game, hero, slotOf(at.game, hero, subject), aim).success
}

/** For the effects of a task, which the Hero may have yet to walk to. */
export const scopeOfTask = ({ mission }: Situation, hero: number, task: number) => ({
  self: hero,
  target: NO_ONE,
  here: mission.tasks[task].section,
  there: OFF_MAP,
})

/** The harm, if any, in one of a task's own lists of effects. */
function harmIn(at: Situation, hero: number, task: number, key: 'then' | 'onFailure'): number {
  const effects = at.mission.tasks[task].card[key]
  if (!effects) return 0
  return Math.max(
    0,
    -worthOf(at.plot.changesIn(effects), longView(at), scopeOfTask(at, hero, task)),
  )
}

/** What one failed task costs, in rounds: more, the nearer it brings a tracker to its limit. */
export function costOfFailing(at: Situation, hero: number, task: number): number {
  const { game, mission } = at
  return mission.level.trackers.reduce(
    (sum, { limit, perFailedTask = 0 }, tracker) => {
      if (perFailedTask === 0) return sum
      // A tracker with no limit is there to set something off.
      if (limit === undefined) return sum + 0.5
      return sum + (10 * perFailedTask) / Math.max(1, limit - game.trackers[tracker])
    },
    harmIn(at, hero, task, 'onFailure'),
  )
}

/** More would look like a barred way. */
const MOST_HARM = 100

/** The rounds of trying that it would take a Hero, with the cost of its failures and its side effects. */
export function labourOf(at: Situation, goal: Goal, hero: number): number {
  const { kind, subject, who } = goal
  if (kind === 'fight' || kind === 'visit') return 0
  if (!isFor(who, hero)) return Infinity
  const failures = 1 / chanceOf(at, goal, hero) - 1
  if (kind !== 'task') return failures
  const { onFailure } = at.mission.tasks[subject]
  const labour = failures * (1 + costOfFailing(at, hero, subject))
  return (
    (onFailure ? Math.min(MOST_HARM, labour) : labour) +
    Math.min(MOST_HARM, harmIn(at, hero, subject, 'then'))
  )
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

/** The sections that a Hero would pass through along a field, from its own on. */
export function routeAlong(
  { costs, game }: Situation,
  field: Float32Array,
  hero: number,
): number[] {
  const toll = costs.toll(hero, false)
  const route = [game.section[hero]]
  for (const here of route) {
    const onward = costs.lines
      .waysOf(hero)
      .out[here].map(({ to }) => to)
      .filter((to) => field[to] < field[here])
    if (onward.length > 0)
      route.push(onward.reduce((a, b) => (field[b] + toll[b] < field[a] + toll[a] ? b : a)))
  }
  return route
}
