import type { Delay, Fact } from '../../../../base/earliest'
import { unique } from '../../../../base/lists'
import { sectionNumbers } from '../../../../map/board'
import { abilitiesOf } from '../../model/defaults'
import type { Hero } from '../../model/schema'
import { freeSpaces } from '../set-up'
import { FORCING, inMovementPhase, type Facts } from './facts'
import { stepsMaking, type StepOf } from './steps'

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

  const moves = stepsMaking(facts.steps, 'move').filter(
    ({ change, script }) => facts.sidesOf(change.whom, script).heroes,
  )
  // Once a power can give more moves, the Heroes are taken to go any distance in one phase.
  const hastes = stepsMaking(facts.steps, 'extra').flatMap(({ script: { source }, fact }) =>
    source.kind === 'power' && level.powers![source.power].takes === 'move' ? fact : [],
  )
  const hasty = hastes.length > 0 ? graph.any(hastes) : undefined

  const needing = (...needs: Fact[]) => needs.filter((need) => need !== graph.always)
  const spread = (starts: number[], arrival: Fact, scouting: boolean, moves: StepOf<'move'>[]) => {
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
      const ready = graph.all([here], nextMove)
      if (hasty !== undefined) graph.rule(ready, [here, hasty])
      moveOn(section, ready)
    })
    // One who is put somewhere can move on in that very phase.
    const put = (section: number, fact: Fact) => {
      graph.rule(isIn[section], [fact])
      moveOn(section, fact)
    }
    for (const section of starts) put(section, arrival)
    for (const { fact, change } of moves) {
      const { sections } = change.whom
      const isPicked = Array.isArray(sections)
        ? graph.any(sections.map((id) => isIn[facts.place(id)]))
        : arrival
      put(facts.place(change.section), graph.all([fact, isPicked]))
    }
    return isIn
  }

  // Those who start and move alike share the work.
  const shared = new Map<string, Fact[]>()
  const whereabouts = new Map<string, Fact[]>()
  const add = (hero: Hero, starts: number[], arrival: Fact) => {
    const own = moves.filter(
      ({ change: { whom } }) => !Array.isArray(whom.on) || whom.on.includes(hero.name),
    )
    const key = `${starts.join()} ${arrival} ${isScout(hero)} ${own.map((it) => it.path).join(' ')}`
    if (!shared.has(key)) shared.set(key, spread(starts, arrival, isScout(hero), own))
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
