// Cut and Paste within a level is a move. A cut keeps the whole level as it was, so that all that
// named the cut things can come back, whatever has been edited in between.
import { produce } from 'immer'
import { unique } from '../base/lists'
import { freeName, listedBriefly } from '../base/text'
import { ELEMENTS } from '../drawing/elements'
import { listAt } from '../format/edits'
import { setAt, type Path } from '../format/path'
import { prune, type Catalogue, type Pruned } from '../format/references'
import { placesIn, undeleted } from '../format/three-way'
import type { Item } from '../map/items'
import { freeLetters } from '../map/letters'
import type { Section } from '../map/schema'
import {
  asCopy,
  copiedMap,
  itemsAmong,
  pointsOf,
  readCopy,
  shiftFor,
  type Pasted,
  type Place,
} from './clipboard'
import { moveItems } from './element-edits'
import type { AnyLevel, RulesetFormat, Rulesets } from './ruleset'
import { mustStayWithinLimits } from './within-limits'

interface Cut<Level> {
  /** As it was before. */
  level: Level
  items: readonly Item[]
}

/** The picture is left out: it is never cut, and may be too large to store. */
export function writeCut({ level, items }: Cut<AnyLevel>): string {
  const plain = { ...level, map: { ...level.map, background: undefined } } as AnyLevel
  return JSON.stringify({ level: asCopy(plain), items })
}

/** @throws EditError unless it was cut from a level of the same ruleset as `into`. */
export function readCut<Level extends AnyLevel>(
  rulesets: Rulesets,
  text: string,
  into: Level,
): Cut<Level> {
  const { level, items } = JSON.parse(text) as Cut<string>
  return { level: readCopy(rulesets, level, into), items }
}

/** Lists whose entries share one set of names, and the kinds of reference to them. */
interface Family {
  lists: Path[]
  kinds: string[]
}

/** What a move needs of a ruleset. */
interface Moving<Level, Kind extends string> {
  ruleset: RulesetFormat
  catalogue: Catalogue<Level, Kind>
  families: Family[]
  removeItems(level: Level, items: readonly Item[]): Pruned<Level>
  /** Finds a section for each piece that has come back without its own, and says what to select. */
  house?(
    level: Level,
    isBack: (entry: unknown) => boolean,
    place: Place,
  ): Omit<Pasted<Level>, 'notes'>
}

const SECTIONS: Family = { lists: [['map', 'sections']], kinds: ['section'] }

const OPTIONAL_LISTS = [
  'targets',
  'beams',
  'blocksSight',
  'route',
  'opens',
  'intended',
  'pictures',
  ...Object.values(ELEMENTS).map(({ key }) => key),
]

type Entry = Record<string, string>

const entriesOf = (level: unknown, { lists }: Family) =>
  lists.flatMap((it) => listAt<Entry>(level, it))
const nameKey = (family: Family) => (family === SECTIONS ? 'id' : 'name')

/** What each of a family is called now. One that is not there keeps its name, if that is still free. */
function namesNow(family: Family, whole: unknown, left: unknown, now: unknown) {
  const key = nameKey(family)
  const [stayed, present] = [entriesOf(left, family), entriesOf(now, family)]
  const names = new Map<string, string>()
  placesIn(stayed, present).forEach((place, index) => {
    if (place !== undefined) names.set(stayed[index][key], present[place][key])
  })
  const absent = entriesOf(whole, family).flatMap((it) => (names.has(it[key]) ? [] : it[key]))
  const inUse = new Set(present.map((it) => it[key].toLowerCase()))
  const clashing = absent.filter((name) => inUse.has(name.toLowerCase()))
  const taken = new Set([...present.map((it) => it[key]), ...absent])
  const letters = family === SECTIONS ? freeLetters(taken, clashing.length) : []
  clashing.forEach((name, index) => {
    names.set(name, letters[index] ?? freeName(name, taken))
    taken.add(names.get(name)!)
  })
  return names
}

/** The level before and after the cut, in today's letters and names. */
function renamedAsNow<Level extends AnyLevel, Kind extends string>(
  { catalogue, families }: Moving<Level, Kind>,
  versions: Level[],
  now: Level,
): Level[] {
  return [SECTIONS, ...families].reduce(([whole, left], family) => {
    const [names, key] = [namesNow(family, whole, left, now), nameKey(family)]
    return [whole, left].map((level) =>
      produce(level, (draft) => {
        for (const { kind, name, path } of catalogue.references(level))
          if (family.kinds.includes(kind)) setAt(draft, path, names.get(name) ?? name)
        for (const entry of entriesOf(draft, family))
          entry[key] = names.get(entry[key]) ?? entry[key]
      }),
    )
  }, versions)
}

/** Whether a level that has been opened since is the one that was cut from, and still lacks what was cut. */
function isLeftBy<Level extends AnyLevel, Kind extends string>(
  { families, removeItems }: Moving<Level, Kind>,
  cut: Cut<Level>,
  level: Level,
): boolean {
  const left = removeItems(cut.level, cut.items).level
  const lacksAll = [SECTIONS, ...families].every((family) => {
    const [before, stayed, present] = [cut.level, left, level].map(
      (it) => new Set(entriesOf(it, family).map((entry) => entry[nameKey(family)])),
    )
    return [...before].every((name) => stayed.has(name) || !present.has(name))
  })
  const spot = ({ id, x, y }: Section) => `${id} ${x} ${y}`
  const spots = new Set(level.map.sections.map(spot))
  const unmoved = left.map.sections.filter((it) => spots.has(spot(it)))
  const most = Math.max(left.map.sections.length, spots.size)
  return level.title === left.title && lacksAll && 2 * unmoved.length >= most
}

/** Brings the cut things back at another place. @throws EditError if there is no room. */
function moveBack<Level extends AnyLevel, Kind extends string>(
  rules: Moving<Level, Kind>,
  cut: Cut<Level>,
  level: Level,
  place: Place,
): Pasted<Level> {
  const { references, resolver } = rules.catalogue
  const taken = copiedMap(cut.level.map, cut.items)
  const moved =
    pointsOf(taken).length > 0
      ? moveItems(cut.level, cut.items, shiftFor(taken, place, level.map))
      : cut.level
  const versions = [moved, rules.removeItems(cut.level, cut.items).level]
  const [whole, left] = renamedAsNow(rules, versions, level)
  const returned = new Set<unknown>()
  const merged = undeleted(whole, left, level, returned, OPTIONAL_LISTS)
  const isBack = (entry: unknown) => returned.has(entry)
  const housed = rules.house?.(merged, isBack, place) ?? { level: merged, items: [] }
  const { level: next } = prune(rules.catalogue, whole, housed.level)
  mustStayWithinLimits(rules.ruleset, level, next)

  const items = [...itemsAmong(merged.map, isBack), ...housed.items]

  // Each use of a cut thing should be there again.
  const stayed = resolver(left)
  const usesIn = (it: Level) => references(it).filter((use) => !stayed(use))
  const [wanted, got] = [usesIn(whole), usesIn(next)]
  const found = new Set(got.map(({ name, owner }) => `${name} ${owner}`))
  const lost = wanted.filter(({ name, owner }) => !found.has(`${name} ${owner}`))
  const labelsLost = got.length < wanted.length ? unique(lost.map((it) => it.holder.label)) : []
  const note = `Left out, because of changes since the cut: ${listedBriefly(labelsLost)}.`
  return { level: next, items, notes: labelsLost.length > 0 ? [note] : [] }
}

export interface Mover<Level> {
  isLeftBy(cut: Cut<Level>, level: Level): boolean
  moveBack(cut: Cut<Level>, level: Level, place: Place): Pasted<Level>
}

export const moverOf = <Level extends AnyLevel, Kind extends string>(
  rules: Moving<Level, Kind>,
): Mover<Level> => ({
  isLeftBy: (cut, level) => isLeftBy(rules, cut, level),
  moveBack: (cut, level, place) => moveBack(rules, cut, level, place),
})
