// A clipboard holds a small level, so that it is read with the same care as a file.
import { boundsOf, centreOf, minus, plus, pointOf, type Point } from '../base/geometry'
import { append, EditError } from '../format/edits'
import { FileError } from '../format/file-error'
import { shifted, shiftedCorners } from '../map/edits'
import { idsOf, type Item } from '../map/items'
import { freeLetters } from '../map/letters'
import { namesOnMap } from '../map/references'
import type { LevelMap } from '../map/schema'
import { readLevel } from './level-file'
import type { AnyLevel, Rulesets } from './ruleset'

export type Place = { centre: Point } | { offset: Point }

export interface Pasted<Level> {
  level: Level
  /** What to select. */
  items: Item[]
  /** What could not come. */
  notes: string[]
}

/** Tells a copy from a whole level's file. */
const MARK = 'copiedItems'

export const asCopy = (part: AnyLevel): string => JSON.stringify({ [MARK]: true, ...part })

/** @throws EditError if the two are for different games. */
export function mustShareRuleset(
  rulesets: Rulesets,
  source: AnyLevel,
  level: AnyLevel,
  what: string,
): void {
  if (source.ruleset === level.ruleset) return
  const [theirs, ours] = [source, level].map((each) => rulesets[each.ruleset].name)
  throw new EditError(
    `${what} is for ${theirs}, and this level is for ${ours}. The two games cannot share parts.`,
  )
}

/** @throws EditError unless the text was copied from a level of the same ruleset as `into`. */
export function readCopy<Level extends AnyLevel>(
  rulesets: Rulesets,
  text: string,
  into: Level,
): Level {
  try {
    const { level } = readLevel(rulesets, new TextEncoder().encode(text), 'The clipboard')
    if (Object.hasOwn(level, MARK)) {
      mustShareRuleset(rulesets, level, into, 'What was copied')
      return level as Level
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error
  }
  throw new EditError('The clipboard holds nothing that was copied from a level.')
}

/** Those items, with the links among them. */
export function copiedMap<Map extends LevelMap>(map: Map, items: readonly Item[]): Map {
  const [letters, walls, labels] = [
    idsOf(items, 'section'),
    idsOf(items, 'wall'),
    idsOf(items, 'label'),
  ]
  return {
    sections: map.sections.filter(({ id }) => letters.has(id)),
    links: map.links.filter(({ between }) => between.every((id) => letters.has(id))),
    walls: map.walls?.filter((_, id) => walls.has(id)),
    labels: map.labels?.filter((_, id) => labels.has(id)),
  } as Map
}

export const pointsOf = ({ sections, walls = [], labels = [] }: LevelMap): Point[] =>
  [...sections, ...labels, ...walls.flat().map(pointOf)].map(({ x, y }) => ({ x, y }))

/** In millimetres. */
const ASIDE = { x: 20, y: 20 }
const MOST_STEPS_ASIDE = 100

const spotsOf = ({ sections, walls = [], labels = [] }: LevelMap): string[] => [
  ...sections.map(({ x, y }) => `section ${x} ${y}`),
  ...labels.map(({ x, y }) => `label ${x} ${y}`),
  ...walls.map((wall) => `wall ${wall.join(' ')}`),
]

/** How far a copy moves to reach its place. It steps aside from what it would exactly hide. */
export function shiftFor(map: LevelMap, place: Place, onto: LevelMap): Point {
  let by = 'offset' in place ? place.offset : minus(place.centre, centreOf(boundsOf(pointsOf(map))))
  const taken = new Set(spotsOf(onto))
  const hides = () => spotsOf(shiftedMap(map, by)).some((spot) => taken.has(spot))
  for (let steps = 0; steps < MOST_STEPS_ASIDE && hides(); steps++) by = plus(by, ASIDE)
  return by
}

export const placed = <Map extends LevelMap>(map: Map, place: Place, onto: LevelMap): Map =>
  shiftedMap(map, shiftFor(map, place, onto))

function shiftedMap<Map extends LevelMap>(map: Map, by: Point): Map {
  return {
    sections: map.sections.map((section) => shifted(section, by)),
    links: map.links.map((link) =>
      link.via ? { ...link, via: shiftedCorners(link.via, by) } : link,
    ),
    walls: map.walls?.map((wall) => shiftedCorners(wall, by)),
    labels: map.labels?.map((label) => shifted(label, by)),
  } as Map
}

/** Adds a copied map under free letters. `letters` gives each section's new one, by its old. */
export function pasteMap<Level extends AnyLevel>(level: Level, copied: Level['map'], place: Place) {
  const fresh = freeLetters(namesOnMap(level.map, 'section'), copied.sections.length)
  // Reversed, so that of two with one letter it is the first that is meant.
  const letters = new Map(copied.sections.map(({ id }, at) => [id, fresh[at]] as const).reverse())
  const map: LevelMap = placed(copied, place, level.map)
  map.sections = map.sections.map((section, at) => ({ ...section, id: fresh[at] }))
  map.links = map.links.flatMap((link) => {
    const [from, to] = link.between.map((id) => letters.get(id))
    return from && to ? { ...link, between: [from, to] } : []
  })
  let next = level
  for (const list of ['sections', 'links', 'walls', 'labels'] as const)
    next = append(next, ['map', list], ...(map[list] ?? []))
  return { level: next, letters, items: addedItems(level.map, map) }
}

/** What `added` holds, as it is known once it follows what was there `before`. */
export function addedItems(before: LevelMap, added: LevelMap): Item[] {
  const numbered = (kind: 'wall' | 'label', old: unknown[] = [], fresh: unknown[] = []) =>
    fresh.map((_, index): Item => ({ kind, id: old.length + index }))
  return [
    ...added.sections.map(({ id }): Item => ({ kind: 'section', id })),
    ...numbered('wall', before.walls, added.walls),
    ...numbered('label', before.labels, added.labels),
  ]
}
