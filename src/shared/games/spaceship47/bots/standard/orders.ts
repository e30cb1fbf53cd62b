// Shares the agenda out among the Heroes, once a round.
import { OFF_MAP } from '../../engine/game'
import type { Agenda } from './agenda'
import { BARRED, WEIGHTS } from '../bot'
import { fieldOf, labourOf, siteOf, type Goal } from './goals'
import type { Situation } from './situation'

export interface Order {
  /** Without one, the Hero makes for the exit, or for shelter. */
  goal: Goal | undefined
  field: Float32Array
  /** The rounds that it could spare and still finish in time. */
  slack: number
}

/** With no clock, a party still runs out of patience. */
const LAST_PATIENT_ROUND = 40
const STRANDING = 30
const AS_A_LAST_RESORT = 25

export function giveOrders(at: Situation, agenda: Agenda, orders: Order[]): void {
  const { estimates, game, mission } = at
  const { goals, exits, posts } = agenda
  const count = goals.length
  const free: number[] = []
  /** By place in `free`, then goal. */
  const costs: number[] = []

  for (let hero = 0; hero < mission.heroCount; hero++) {
    const here = game.section[hero]
    if (here === OFF_MAP) continue
    const out = exits[hero] && at.fieldTo(exits[hero]!, hero, true)
    free.push(hero)
    for (const goal of goals) {
      let cost = fieldOf(at, goal, hero)[here] + labourOf(at, goal, hero)
      const site = siteOf(at, goal)
      // What lies furthest from the exit comes first, so that no one has to turn back.
      if (out) cost += out[site] === Infinity ? STRANDING : -WEIGHTS.farFirst * (out[site] % BARRED)
      if (goal.kind === 'fight') {
        const { subject } = goal
        cost -= WEIGHTS.finishOff * (mission.creatures[subject].health - game.health[subject])
        if (estimates.isRunner[subject]) cost -= 6
        if (estimates.isPrecious[hero] && hero >= mission.partySize) cost = Infinity
      } else {
        cost += estimates.isPrecious[hero] ? 2 : -WEIGHTS.taskFirst
      }
      if (estimates.hasDrops) cost += STRANDING * stranded(at, goals, hero, site)
      costs.push(cost)
    }
  }

  const workers = goals.map(() => 0)
  const firstCost = goals.map(() => 0)
  let waiting = (1 << free.length) - 1
  while (waiting !== 0) {
    let [least, who, what] = [Infinity, -1, -1]
    for (let place = 0; place < free.length; place++) {
      if (!(waiting & (1 << place))) continue
      for (let goal = 0; goal < count; goal++) {
        let cost = costs[place * count + goal]
        if (cost >= least) continue
        const behind = cost - firstCost[goal]
        if (workers[goal] > 0)
          cost += joiningCost(at, agenda, goals[goal], workers[goal], behind, free[place])
        if (cost < least) [least, who, what] = [cost, place, goal]
      }
    }
    if (who < 0) break
    if (workers[what]++ === 0) firstCost[what] = least
    waiting &= ~(1 << who)
    orders[free[who]] = orderFor(at, agenda, free[who], goals[what])
  }

  const idle = free.filter((_, place) => waiting & (1 << place))
  for (const post of posts) {
    const cost = (hero: number) => fieldOf(at, post, hero)[game.section[hero]]
    const [hero] = idle.sort((a, b) => cost(a) - cost(b)).splice(0, 1)
    if (hero !== undefined) orders[hero] = orderFor(at, agenda, hero, post)
  }
  for (const hero of idle) orders[hero] = orderFor(at, agenda, hero, undefined)
}

/** What it costs to join those already sent, who are `behind` rounds ahead. Infinite if it would be no help. */
function joiningCost(
  at: Situation,
  agenda: Agenda,
  goal: Goal,
  workers: number,
  behind: number,
  hero: number,
): number {
  if (goal.kind === 'fight') {
    const roundsOfWork = (1.5 * at.game.health[goal.subject]) / workers
    if (behind <= roundsOfWork + 1 || behind >= BARRED / 2) return WEIGHTS.crowding * workers
    // It will probably come too late, but with time to spare it goes along in case.
    return orderFor(at, agenda, hero, goal).slack >= WEIGHTS.hurry || !agenda.exits[hero]
      ? AS_A_LAST_RESORT
      : Infinity
  }
  const hasRoom = goal.kind === 'task' && at.mission.board.spaces[siteOf(at, goal)] > workers
  return hasRoom && behind < labourOf(at, goal, hero) + 1 ? 6 : Infinity
}

/** How many other goals a Hero could no longer get to from a site, for want of a way back. */
function stranded(at: Situation, goals: readonly Goal[], hero: number, site: number): number {
  const here = at.game.section[hero]
  return goals.filter((goal) => {
    const field = fieldOf(at, goal, hero)
    return field[site] === Infinity && field[here] < Infinity
  }).length
}

function orderFor(at: Situation, { exits }: Agenda, hero: number, goal: Goal | undefined): Order {
  const { game, roundsLeft } = at
  const [exit, here] = [exits[hero], game.section[hero]]
  if (!goal && !exit) return { goal, field: at.costs.toShelter(hero), slack: Infinity }
  const out = exit && at.fieldTo(exit, hero, true)
  const quick = goal ? fieldOf(at, goal, hero, true) : out!
  const needed = (quick[here] % BARRED) + (goal && out ? out[siteOf(at, goal)] % BARRED : 0)
  const slack = Math.min(roundsLeft, LAST_PATIENT_ROUND - game.round) - (needed || 0)
  if (slack < WEIGHTS.hurry) return { goal, field: quick, slack }
  return { goal, field: goal ? fieldOf(at, goal, hero) : at.fieldTo(exit!, hero), slack }
}
