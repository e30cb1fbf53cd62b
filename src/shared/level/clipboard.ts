// A clipboard holds a small level, so that it is read with the same care as a file.
import { boundsOf, centreOf, minus, plus, type Point } from '../base/geometry'
import { encoded } from '../base/text'
import { ELEMENT_KINDS, ELEMENTS, entriesOf, itemOf, standsAlone } from '../drawing/elements'
import { EditError } from '../format/edits'
import { FileError } from '../format/file-error'
import { idsOf, type ElementKind, type Item } from '../map/items'
import { freeLetters } from '../map/letters'
import { withOwnPictures } from '../map/props'
import { namesOnMap } from '../map/references'
import { hallAmong } from '../map/room-edits'
import { hallSections, isHall } from '../map/rooms'
import type { LevelMap, Room } from '../map/schema'
import { amongItems, appendMap, withEntries } from './element-edits'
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
    const { level } = readLevel(rulesets, encoded(text), 'The clipboard')
    if (Object.hasOwn(level, MARK)) {
      mustShareRuleset(rulesets, level, into, 'What was copied')
      return level as Level
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error
  }
  throw new EditError('The clipboard holds nothing that was copied from a level.')
}

/** A map of what can be copied, and nothing else, with each kind's entries changed. */
function copyOf<Map extends LevelMap>(
  map: Map,
  change: (kind: ElementKind, entries: unknown[]) => unknown[],
): Map {
  const copy = withEntries({ sections: [], links: [] } as LevelMap as Map, (kind) =>
    ELEMENTS[kind].isBackdrop ? [] : change(kind, entriesOf(map, kind)),
  )
  return withOwnPictures(copy, map)
}

/** Those items, with the links and halls among them. */
export function copiedMap<Map extends LevelMap>(map: Map, items: readonly Item[]): Map {
  const letters = idsOf(items, 'section')
  return copyOf(map, (kind, entries) => {
    const isCopied = amongItems(items, kind)
    if (kind !== 'room') return entries.filter(isCopied)
    return (entries as Room[]).flatMap((room, at) =>
      isHall(room) ? hallAmong(room, letters) : isCopied(room, at) ? room : [],
    )
  })
}

const COPIED_KINDS = ELEMENT_KINDS.filter((kind) => standsAlone({ kind }))

const placesOf = (map: LevelMap) =>
  COPIED_KINDS.flatMap((kind) =>
    entriesOf(map, kind).map((entry) => ({ kind, points: ELEMENTS[kind].points(entry) })),
  )

export const pointsOf = (map: LevelMap): Point[] =>
  placesOf(map).flatMap(({ points }) => points.map(({ x, y }) => ({ x, y })))

/** In millimetres. */
const ASIDE = { x: 20, y: 20 }
const MOST_STEPS_ASIDE = 100

const spotsOf = (map: LevelMap): string[] =>
  placesOf(map)
    .filter(({ points }) => points.length > 0)
    .map(({ kind, points }) => `${kind} ${points.map(({ x, y }) => [x, y])}`)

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

const shiftedMap = <Map extends LevelMap>(map: Map, by: Point): Map =>
  copyOf(map, (kind, entries) => entries.map((entry) => ELEMENTS[kind].moved(entry, by)))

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
  map.rooms &&= map.rooms.map((room) =>
    isHall(room)
      ? { ...room, sections: hallSections(room).flatMap((id) => letters.get(id) ?? []) }
      : room,
  )
  return { level: appendMap(level, map), letters, items: addedItems(level.map, map) }
}

/** What `added` holds, as it is known once it follows what was there `before`. */
export const addedItems = (before: LevelMap, added: LevelMap): Item[] =>
  COPIED_KINDS.flatMap((kind) => {
    const { length } = entriesOf(before, kind)
    return entriesOf(added, kind).map((entry, index) => itemOf(kind, entry, length + index))
  })

/** The items, of those that can be copied, whose entries pass a test. */
export const itemsAmong = (map: LevelMap, test: (entry: unknown) => boolean): Item[] =>
  COPIED_KINDS.flatMap((kind) =>
    entriesOf(map, kind).flatMap((entry, index) => (test(entry) ? itemOf(kind, entry, index) : [])),
  )
