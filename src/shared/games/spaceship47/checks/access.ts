// Warnings about where the Heroes can get to.
import { unique } from '../../../base/lists'
import { counted, listedBriefly } from '../../../base/text'
import type { Path } from '../../../format/path'
import { warning, type Problem } from '../../../format/problem'
import type { Board, LinkEnd } from '../../../map/board'
import { linkKey } from '../../../map/letters'
import { calledBy } from '../model/effect-kinds'
import { exitsOf, type Exit } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { effectsOf } from '../model/scripts'
import { isScout } from './outlook/heroes'
import type { Outlook } from './outlook/outlook'
import { moreSpaces } from './set-up'
import { targetWarnings, withoutTarget, type TargetFault } from './sight'

export function unreachableSections({ facts }: Outlook): Problem[] {
  return facts.board.ids.flatMap((id, index) => {
    if (facts.isPossible(facts.heroIn[index])) return []
    const path = ['map', 'sections', index]
    return warning('unreachable-section', `No Hero can ever reach ${id}.`, path, { section: id })
  })
}

export function smallExits(level: Level): Problem[] {
  const spaces = new Map(level.map.sections.map((section) => [section.id, section.spaces]))
  const called = calledBy([{ then: effectsOf(level) }])
  const allies = level.allies.filter(({ name, reserve }) => !reserve || called.has(name))
  const check = ({ sections: ids, heroes }: Exit, path: Path) => {
    const sections = unique(ids)
    if (heroes === 'any' || sections.length === 0 || !sections.every((id) => spaces.has(id)))
      return []
    const count = heroes === 'all' ? level.heroes.length + allies.length : unique(heroes).length
    const room = sections.reduce((sum, id) => sum + spaces.get(id)!, 0)
    if (room >= count) return []
    const message = `The exit (${listedBriefly(sections)}) has ${counted(room, 'space')}, but ${count} must stand there.`
    const fix = moreSpaces(level, sections[0], count - room)
    return warning('exit-too-small', message, path, { sections }, fix)
  }
  return level.objectives.flatMap((objective, index) =>
    exitsOf([objective]).flatMap((exit) => check(exit, ['objectives', index])),
  )
}

/** A Scout moves to any extra target, which may lie beyond a door. */
export function waysRoundDoors({ facts, whereabouts }: Outlook): Problem[] {
  const { level, board, graph } = facts
  const scouts = [...level.heroes, ...level.allies].filter(isScout)
  if (scouts.length === 0 || facts.doors.size === 0) return []
  const state = (end: LinkEnd) => board.startingStates[end.link]
  const area = areas(board, (end) => state(end) === 'open')
  const areaWithDoors = areas(board, (end) => state(end) !== 'blocked')

  const rows = scouts.map(({ name }) => whereabouts.get(name)!)
  const entered = board.ids.map(() => Infinity)
  const doorInto = new Map<number, number>()
  const doorBetween = new Map<string, number>()
  board.ends.forEach((ends, section) => {
    const here = area[section]
    entered[here] = Math.min(entered[here], ...rows.map((row) => graph.timeOf(row[section])))
    for (const end of ends.filter((it) => state(it) === 'closed' && area[it.to] !== here)) {
      doorInto.set(here, end.link)
      doorBetween.set(`${here} ${area[end.to]}`, end.link)
    }
  })

  // A line that is cut at the start may be cut for as long as the door is shut.
  const covered = new Set(level.terrain?.flatMap((it) => (it.cover && it.sections) || []))
  const isCut = (from: number, to: number) =>
    covered.has(board.ids[to]) ||
    board.doorways[from].some((it) => it.to === to && board.startingStates[it.link] === 'closed')

  const faults = board.extraTargets.flatMap((targets, from) => {
    if (!rows.some((row) => facts.isPossible(row[from]))) return []
    const linked = new Set(board.ends[from].map(({ to }) => to))
    return targets.flatMap((to): TargetFault | [] => {
      // The way back to where the Scout came from gains nothing.
      const isOnward = entered[area[from]] < entered[area[to]]
      if (!isOnward || linked.has(to) || areaWithDoors[from] !== areaWithDoors[to]) return []
      if (isCut(from, to)) return []
      const door = doorBetween.get(`${area[from]} ${area[to]}`) ?? doorInto.get(area[to])!
      const [here, there] = [board.ids[from], board.ids[to]]
      return {
        code: 'way-round-door',
        from,
        target: there,
        explain: () => [
          `A Scout can get round the door ${linkKey(level.map.links[door].between)}, since ${here} targets ${there}.`,
          {
            label: 'Remove the sight line',
            changes: [withoutTarget(level, from, there), withoutTarget(level, to, here)],
          },
        ],
      }
    })
  })
  return targetWarnings(
    level,
    faults,
    (_, id, targets) => `A Scout can get round a door, since ${id} targets ${targets}.`,
  )
}

/** Gives the same number to sections that those links connect. */
function areas(board: Board, connects: (end: LinkEnd) => boolean): number[] {
  const area = board.ids.map(() => -1)
  board.ids.forEach((_, first) => {
    if (area[first] >= 0) return
    area[first] = first
    const queue = [first]
    for (const section of queue) {
      for (const end of board.ends[section]) {
        if (area[end.to] >= 0 || !connects(end)) continue
        area[end.to] = first
        queue.push(end.to)
      }
    }
  })
  return area
}
