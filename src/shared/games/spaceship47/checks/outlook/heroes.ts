import type { Delay, Fact } from '../../../../base/earliest'
import { unique } from '../../../../base/text'
import { sectionNumbers } from '../../../../map/board'
import { abilitiesOf } from '../../model/defaults'
import type { Hero } from '../../model/schema'
import { freeSpaces } from '../set-up'
import { FORCING, inMovementPhase, type Facts } from './facts'

export const isScout = (hero: Hero): boolean => abilitiesOf(hero).includes('scouting')

const nextMove: Delay = (time) => inMovementPhase(time + 1)
const byForce: Delay = (time) => time + FORCING

/**
 * Where each Hero and ally might get to, by name and then by section.
 * `room` says when each section might have a free space.
 */
export function addHeroes(facts: Facts, room: Fact[]): Map<string, Fact[]> {
  const { graph, board, level } = facts
  const doors = board.startingStates.map((state, link) => {
    if (state !== 'closed') return undefined
    const door = graph.at(0)
    facts.doors.set(door, link)
    return door
  })
  const leaps = board.extraTargets.map((targets, from) => {
    const linked = new Set(board.ends[from].map(({ to }) => to))
    return targets.filter((to) => !linked.has(to))
  })

  const needing = (...needs: Fact[]) => needs.filter((need) => need !== graph.always)
  const spread = (starts: number[], arrival: Fact, scouting: boolean): Fact[] => {
    const isIn = facts.perSection()
    const moveOn = (from: number, ready: Fact) => {
      for (const { to, link, wrongWay } of board.ends[from]) {
        if (wrongWay) continue
        graph.rule(isIn[to], needing(ready, facts.passable[link], room[to]), inMovementPhase)
        const door = doors[link]
        if (door !== undefined) graph.rule(isIn[to], needing(ready, door, room[to]), byForce)
      }
      if (!scouting) return
      for (const to of leaps[from]) graph.rule(isIn[to], [ready, room[to]], inMovementPhase)
    }
    isIn.forEach((here, section) => {
      graph.rule(facts.heroIn[section], [here])
      moveOn(section, graph.all([here], nextMove))
    })
    for (const section of starts) {
      graph.rule(isIn[section], [arrival])
      // A reserve can move in the very phase in which it arrives.
      moveOn(section, arrival)
    }
    return isIn
  }

  // Those who start and move alike share the work.
  const shared = new Map<string, Fact[]>()
  const whereabouts = new Map<string, Fact[]>()
  const add = (hero: Hero, starts: number[], arrival: Fact) => {
    const key = `${starts.join()} ${arrival} ${isScout(hero)}`
    if (!shared.has(key)) shared.set(key, spread(starts, arrival, isScout(hero)))
    whereabouts.set(hero.name, shared.get(key)!)
  }
  const seatings = level.heroes.map((_, others) => seating(facts, others + 1))
  level.heroes.forEach((hero, order) => {
    // Leaving out earlier Heroes moves this one up the order.
    const starts = unique(seatings.flatMap((seats) => seats.slice(0, order + 1)))
    add(hero, starts.length > 0 ? starts : sectionNumbers(board, level.start), graph.always)
  })
  for (const ally of level.allies) add(ally, [facts.place(ally.section)], facts.onMap(ally))
  return whereabouts
}

/** The section in which each member of a party of that size starts. */
function seating(facts: Facts, partySize: number): number[] {
  const free = freeSpaces(facts.level, partySize)
  return unique(facts.level.start)
    .flatMap((id) => Array<number>(Math.max(0, free.get(id)!)).fill(facts.place(id)))
    .slice(0, partySize)
}
