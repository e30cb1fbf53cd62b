// Target lists worked out from walls and doors.
import { distance } from '../base/geometry'
import { openingsCrossed, sightTest } from './barriers'
import { compileBoard, linkBetween } from './board'
import type { Mapped } from './edits'
import { compareLetters, linkKey } from './letters'
import { NO_ROUTE, Routes } from './routes'
import { SIGHT_RANGE, type LevelMap, type Link, type LinkState, type Section } from './schema'

export interface Suggestion {
  from: string
  to: string
  change: 'add' | 'remove'
  /** The deck has put in glass for this target, so it need not go. */
  isThroughGlass?: true
}

/** In millimetres. */
const LEAST_USUAL_RANGE = 220
const LINKS_IN_SIGHT = 2.2

/** A little over two of the map's typical links, so that a roomy map has sight lines too. */
export function usualRange({ sections, links }: LevelMap): number {
  const byId = new Map(sections.map((it) => [it.id, it]))
  const lengths = links
    .map(({ between }) => between.map((id) => byId.get(id)))
    .flatMap(([a, b]) => (a && b ? distance(a, b) : []))
    .sort((a, b) => a - b)
  const typical = lengths[Math.floor((lengths.length - 1) / 2)] ?? 0
  const range = 10 * Math.round((LINKS_IN_SIGHT * typical) / 10)
  return Math.min(SIGHT_RANGE.max, Math.max(LEAST_USUAL_RANGE, range))
}

/** For each section, the numbers of those that it sees. */
function sightLines(map: LevelMap, sections: readonly Section[], range: number): Set<number>[] {
  const isClear = sightTest(map)
  const seen = sections.map(() => new Set<number>())
  const byX = [...sections.keys()].sort((a, b) => sections[a].x - sections[b].x)
  // The slack keeps a section at exactly the range from being lost to rounding.
  const reach = range + 1e-6
  byX.forEach((from, place) => {
    for (let next = place + 1; next < byX.length; next++) {
      const to = byX[next]
      const [a, b] = [sections[from], sections[to]]
      if (b.x - a.x > reach) break
      if (Math.abs(b.y - a.y) > reach || distance(a, b) > reach || !isClear(a, b)) continue
      seen[from].add(to)
      seen[to].add(from)
    }
  })
  return seen
}

/** How the target lists differ from what each section can see, in letter order. */
export function suggestTargets(map: LevelMap, rangeInMm: number): Suggestion[] {
  // Of two sections with one letter, references mean the first.
  const sections = [...new Map(map.sections.toReversed().map((it) => [it.id, it])).values()]
  sections.sort((a, b) => compareLetters(a.id, b.id))
  const board = compileBoard({ ...map, sections })
  const { ids } = board
  return sightLines(map, sections, rangeInMm).flatMap((seen, from) => {
    const listed = new Set(board.extraTargets[from])
    // A link either joins the two already, or is their own closed door.
    const added = [...seen].filter((to) => !listed.has(to) && !linkBetween(board, from, to))
    const removed = [...listed].filter((to) => to !== from && !seen.has(to))
    return [...added, ...removed]
      .sort((a, b) => a - b)
      .map((to): Suggestion => ({
        from: ids[from],
        to: ids[to],
        change: listed.has(to) ? 'remove' : 'add',
      }))
  })
}

/** Counts the fewest links between two sections, in either direction, by way of others than that one. */
export function distancesWithout(map: LevelMap, link: Link, barred: LinkState[] = ['blocked']) {
  const links = map.links.flatMap((it) =>
    it === link || barred.includes(it.state ?? 'open') ? [] : { between: it.between },
  )
  const routes = new Routes(compileBoard({ ...map, links }))
  return (...ids: [string, string]): number => {
    const [from, to] = ids.map((id) => routes.board.indexOf.get(id))
    return from === undefined || to === undefined ? NO_ROUTE : routes.distances(from, 'joined')[to]
  }
}

/** A test of whether a link is the only way between two sections. Other doors may be open or shut. */
function partingTest(map: LevelMap, link: Link): (from: string, to: string) => boolean {
  const [a, b] = link.between
  const parted = [
    distancesWithout(map, link),
    distancesWithout(map, link, ['blocked', 'closed']),
  ].filter((steps) => steps(a, b) === NO_ROUTE)
  return (from, to) =>
    parted.some((steps) => steps(a, from) !== NO_ROUTE && steps(b, to) !== NO_ROUTE)
}

/** Each pair of sections that a target list or a beam names, and whether the link's door lies between them. */
export function linesAcross(map: LevelMap, link: Link) {
  const centres = new Map(map.sections.toReversed().map((it) => [it.id, it]))
  const lines = new Map<string, [string, string]>()
  for (const { id, targets = [], beams = [] } of map.sections)
    for (const to of [...targets, ...beams.flat()])
      if (to !== id && centres.has(to)) lines.set(linkKey([id, to]), [id, to])
  // A door cannot cut the line between two that another link joins.
  for (const { between, state } of map.links)
    if (state !== 'closed' && between !== link.between) lines.delete(linkKey(between))
  const door: Link[] = [{ ...link, state: 'closed' }]
  const openings = openingsCrossed(map)(link)
  const [clearsDoor, clearsWalls, clearsBoth] = [
    sightTest({ ...map, walls: [], openings, links: door }),
    sightTest({ ...map, openings: [], links: [] }),
    sightTest({ ...map, openings, links: door }),
  ]
  const parts = partingTest(map, link)
  return [...lines.values()].map((pair) => {
    const [a, b] = pair.map((id) => centres.get(id)!)
    const meetsDoor = !clearsDoor(a, b) || (clearsWalls(a, b) && !clearsBoth(a, b))
    // Otherwise a Scout would get round the door.
    return { pair, crosses: meetsDoor || parts(a.id, b.id) || parts(b.id, a.id) }
  })
}

/** A suggestion that names a section since deleted, or that is already met, does nothing. */
export function applySuggestions<L extends Mapped>(
  level: L,
  suggestions: readonly Suggestion[],
): L {
  const before = level.map.sections
  const byLetter = new Map(before.toReversed().map((section) => [section.id, section]))
  const lists = new Map<Section, Set<string>>()
  for (const { from, to, change } of suggestions) {
    const section = byLetter.get(from)
    if (!section) continue
    const list = lists.get(section) ?? new Set(section.targets)
    lists.set(section, list)
    if (change === 'remove') list.delete(to)
    else if (to !== from && byLetter.has(to)) list.add(to)
  }
  const sections = before.map((section) => {
    const list = lists.get(section)
    if (!list) return section
    const { targets = [], ...rest } = section
    if (list.size === new Set(targets).size && targets.every((id) => list.has(id))) return section
    return list.size > 0 ? { ...rest, targets: [...list].sort(compareLetters) } : rest
  })
  if (sections.every((section, index) => section === before[index])) return level
  return { ...level, map: { ...level.map, sections } }
}
