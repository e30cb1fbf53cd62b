// Recipes for a locked door.
import { quoted } from '../../../../base/text'
import { append, setField, unlessEmpty } from '../../../../format/edits'
import { sightTest } from '../../../../map/barriers'
import { compileBoard } from '../../../../map/board'
import { linkIndex } from '../../../../map/items'
import { linkKey } from '../../../../map/letters'
import { NO_ROUTE, Routes } from '../../../../map/routes'
import type { LevelMap, Link } from '../../../../map/schema'
import type { Level } from '../../model/schema'
import { nameFor } from '../add'
import { addTask, askWhere, lastOf, type Recipe } from './recipe'

type Pair = [string, string]

/** Counts the fewest of those links between two sections, whatever their state or direction. */
function distancesAlong(map: LevelMap, links: Link[]) {
  const board = compileBoard({ ...map, links: links.map(({ between }) => ({ between })) })
  const routes = new Routes(board)
  return (from: string, to: string) =>
    routes.distances(board.indexOf.get(from)!, 'joined')[board.indexOf.get(to)!]
}

const otherWays = ({ links }: LevelMap, link: Link) =>
  links.filter((it) => it !== link && it.state !== 'blocked')

/** The targets and beams that cross a link's door, or that lead from one side of it to the other. */
export function sightLinesThrough(map: LevelMap, link: Link): Pair[] {
  const door: Link = { ...link, state: 'closed' }
  const isClear = sightTest({ ...map, walls: [], links: [door] })
  const others = otherWays(map, link)
  // Other doors may be shut or open by the time that this one matters.
  const partings = [others.filter(({ state }) => state !== 'closed'), others].map((links) => {
    const distance = distancesAlong(map, links)
    const isBeside = (end: string, id: string) => distance(end, id) !== NO_ROUTE
    const [a, b] = link.between
    return (from: string, to: string) => !isBeside(a, b) && isBeside(a, from) && isBeside(b, to)
  })
  const centres = new Map(map.sections.toReversed().map((it) => [it.id, it]))
  const crosses = ([from, to]: Pair) =>
    centres.has(to) &&
    from !== to &&
    (!isClear(centres.get(from)!, centres.get(to)!) ||
      partings.some((parts) => parts(from, to) || parts(to, from)))
  const lines = map.sections.flatMap(({ id, targets = [], beams = [] }) =>
    [...targets, ...beams.flat()].map((to): Pair => [id, to]),
  )
  return distinct(lines.filter(crosses))
}

const distinct = (pairs: Pair[]) => [...new Map(pairs.map((it) => [linkKey(it), it])).values()]

const linkOf = ({ map }: Level, key: string) => map.links[linkIndex(map, key)]

function shut(level: Level, key: string): Level {
  const link = linkOf(level, key)
  const at = ['map', 'links', linkIndex(level.map, key)]
  const lines = distinct([...sightLinesThrough(level.map, link), ...(link.blocksSight ?? [])])
  const closed = setField(level, [...at, 'state'], 'closed')
  return setField(closed, [...at, 'blocksSight'], unlessEmpty(lines))
}

const lock = (label: string, what: string, make: Recipe['make']): Recipe => ({
  label,
  on: 'link',
  suits: (level, key) =>
    linkOf(level, key).between.every((id) => level.map.sections.some((it) => it.id === id)),
  ask: (level, key) => askWhere(shut(level, key), `Where is the ${what}?`, ' while the door is shut'),
  make: (level, order) => make(shut(level, order.ids[0]), order),
})

export const consoleLock = lock(
  'Lock with a Console',
  'console',
  (before, { ids: [key], answer: section }) => {
    const level = addTask(before, {
      name: 'Hack the door',
      section,
      attribute: 'intelligence',
      difficulty: 2,
      then: [{ link: linkOf(before, key).between, state: 'open' }],
    })
    return {
      level,
      news: `The task ${quoted(level.tasks.at(-1)!.name)} in ${section} opens the door ${key}. It is on the Mission tab.`,
      path: lastOf(level, 'tasks'),
    }
  },
)

/** The end of a shut door that one comes to first, from there. */
function nearEnd({ map }: Level, link: Link, from: string): string {
  const distance = distancesAlong(map, otherWays(map, link))
  const [first, second] = link.between
  return !link.oneWay && distance(from, second) < distance(from, first) ? second : first
}

export const keycardLock = lock(
  'Lock with a Keycard',
  'keycard',
  (before, { ids: [key], answer: section }) => {
    const name = nameFor(before, 'status', 'Keycard')
    const door = nearEnd(before, linkOf(before, key), section)
    const hidden = addTask(append(before, ['statuses'], { name }), {
      name: `Find the ${name.toLowerCase()}`,
      section,
      attribute: 'vision',
      difficulty: 1,
      // A defeated Hero loses every status, so the card must be there to find again.
      when: { not: { status: { name, on: 'heroes' } } },
      repeat: true,
      then: [{ status: name, on: 'self' }],
    })
    const level = addTask(hidden, {
      name: `Swipe the ${name.toLowerCase()}`,
      section: door,
      attribute: 'intelligence',
      difficulty: 1,
      when: { status: { name, on: 'self' } },
      then: [{ link: linkOf(before, key).between, state: 'open' }],
    })
    return {
      level,
      news: `Whoever finds ${name} in ${section} can swipe it in ${door} to open the door ${key}. Both tasks are on the Mission tab.`,
      path: lastOf(hidden, 'tasks'),
    }
  },
)
