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
  isHurried: boolean
  /** Whether it only goes along, in case those ahead of it fail. */
  isBackUp: boolean
  /** How much a round of its own way counts. */
  pace: number
  /** The section where it has a task to do in place of an attack, or OFF_MAP. */
  workplace: number
  /** Its exit, if that has no room for an enemy as well as the Heroes. Otherwise OFF_MAP. */
  tightExit: number
  /** The rounds after this one that it could fight for, and still get out. */
  rounds: number
}

/** With no clock, a party still runs out of patience. */
export const LAST_PATIENT_ROUND = 40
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
      if (out) cost += out[site] === Infinity ? STRANDING : -WEIGHTS.farFirst * roundsIn(out[site])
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
    let least = Infinity
    let who = -1
    let what = -1
    for (let place = 0; place < free.length; place++) {
      if (!(waiting & (1 << place))) continue
      for (let goal = 0; goal < count; goal++) {
        let cost = costs[place * count + goal]
        if (cost >= least) continue
        const behind = cost - firstCost[goal]
        if (workers[goal] > 0)
          cost += joiningCost(at, agenda, goals[goal], workers[goal], behind, free[place])
        if (!(cost < least)) continue
        least = cost
        who = place
        what = goal
      }
    }
    if (who < 0) break
    const isBackUp =
      goals[what].kind === 'task' && least - costs[who * count + what] > AS_A_LAST_RESORT - 1
    if (workers[what]++ === 0) firstCost[what] = least
    waiting &= ~(1 << who)
    orders[free[who]] = orderFor(at, agenda, free[who], goals[what], isBackUp)
  }

  if (waiting === 0) return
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
    const length = (1.5 * at.game.health[goal.subject]) / workers
    if (behind <= length + 1 || behind >= BARRED / 2) return WEIGHTS.crowding * workers
    // It will probably come too late, but with time to spare it goes along in case.
    return slackOf(at, agenda, hero, goal) >= WEIGHTS.hurry || !agenda.exits[hero]
      ? AS_A_LAST_RESORT
      : Infinity
  }
  const hasRoom = goal.kind === 'task' && at.mission.board.spaces[siteOf(at, goal)] > workers
  if (!hasRoom) return Infinity
  if (behind < labourOf(at, goal, hero) + 0.5 && !agenda.exits[hero]) return 6
  // With nothing better to do, it goes along in case the first falls or keeps failing.
  return agenda.needed.includes(goal) && agenda.posts.length === 0 ? AS_A_LAST_RESORT : Infinity
}

/** How many other goals a Hero could no longer get to from a site, for want of a way back. */
function stranded(at: Situation, goals: readonly Goal[], hero: number, site: number): number {
  const here = at.game.section[hero]
  return goals.filter((goal) => {
    const field = fieldOf(at, goal, hero)
    return field[site] === Infinity && field[here] < Infinity
  }).length
}

/** Leaving out the doors that bar the way. */
const roundsIn = (cost: number) => (cost < BARRED ? cost : cost % BARRED || 0)

function roundsOut(at: Situation, { exits }: Agenda, hero: number, from: number): number {
  const exit = exits[hero]
  return exit ? roundsIn(at.fieldTo(exit, hero, true)[from]) : 0
}

function slackOf(at: Situation, agenda: Agenda, hero: number, goal: Goal | undefined): number {
  const here = at.game.section[hero]
  const rounds = Math.min(at.roundsLeft, LAST_PATIENT_ROUND - at.game.round)
  if (!goal) return agenda.exits[hero] ? rounds - roundsOut(at, agenda, hero, here) : Infinity
  const onward = roundsIn(fieldOf(at, goal, hero, true)[here])
  const tries = Math.min(3, labourOf(at, goal, hero)) / 4
  return rounds - onward - tries - roundsOut(at, agenda, hero, siteOf(at, goal))
}

function orderFor(
  at: Situation,
  agenda: Agenda,
  hero: number,
  goal?: Goal,
  isBackUp = false,
): Order {
  const { costs, mission, roundsLeft } = at
  const exit = agenda.exits[hero]
  const slack = slackOf(at, agenda, hero, goal)
  const isHurried = slack < WEIGHTS.hurry
  const isTight =
    exit?.sections.length === 1 && mission.board.spaces[exit.sections[0]] <= mission.heroCount
  const field = goal
    ? fieldOf(at, goal, hero, isHurried)
    : exit
      ? at.fieldTo(exit, hero, isHurried)
      : costs.toShelter(hero)
  let pace = goal || exit ? 1 : WEIGHTS.shelter
  if (isBackUp) pace = exit ? WEIGHTS.backUpAndReturn : WEIGHTS.backUp
  return {
    goal,
    field,
    slack,
    isHurried,
    isBackUp,
    pace,
    workplace: goal?.kind === 'task' ? siteOf(at, goal) : OFF_MAP,
    tightExit: isTight ? exit.sections[0] : OFF_MAP,
    rounds: Math.max(
      0,
      roundsLeft - 1 - (goal ? Math.floor(roundsOut(at, agenda, hero, siteOf(at, goal))) : 0),
    ),
  }
}
