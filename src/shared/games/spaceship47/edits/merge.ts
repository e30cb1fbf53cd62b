// Bringing part of one level into another. Pasting and borrowing both come here.
import { freeName, listedBriefly } from '../../../base/text'
import { append } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { prune, type Pruned, type Reference } from '../../../format/references'
import { canonical } from '../../../format/three-way'
import { FORMAT } from '../../../format/validate'
import { appendMap } from '../../../level/element-edits'
import { compareLetters, freeLetters } from '../../../map/letters'
import { CATALOGUE, LISTS, namesOf, references, type Kind } from '../model/references'
import { levelSchema, RULESET, type Level } from '../model/schema'
import { followNames } from './names'

interface Named {
  name: string
}

/** The lists of what is the same in any level, and so comes along with whatever names it. */
export const STOCK = ['statuses', 'terrain', 'weapons', 'powers', 'enemyTypes'] as const
type Stock = (typeof STOCK)[number]

/** The lists of stock that a reference may be to. */
export const stockOf = (kind: Kind): readonly Stock[] =>
  STOCK.filter((list) => (LISTS as Partial<Record<Kind, readonly string[]>>)[kind]?.includes(list))

/** A level of just those things, with the stock of `source` that they need, and the terrain that lies on them. */
export function partOf(source: Level, things: Partial<Level>): Level {
  const blank = levelSchema.parse({ format: FORMAT, ruleset: RULESET, title: '', map: {} })
  const letters = new Set(things.map?.sections.map(({ id }) => id))
  const terrain = source.terrain?.map(({ sections = [], ...rest }) => {
    const here = sections.filter((id) => letters.has(id))
    return here.length > 0 ? { ...rest, sections: here } : rest
  })
  const all = { ...source, terrain }
  const needed = new Set(
    STOCK.flatMap((list) => (things[list] ?? []).map(({ name }) => `${list} ${name}`)),
  )
  for (const it of terrain ?? []) if ('sections' in it) needed.add(`terrain ${it.name}`)
  for (;;) {
    const lists = STOCK.map((list) => [
      list,
      (all[list] as Named[] | undefined)?.filter(({ name }) => needed.has(`${list} ${name}`)),
    ])
    const part: Level = { ...blank, ...things, ...Object.fromEntries(lists) }
    const { size } = needed
    for (const { kind, name } of references(part))
      for (const list of stockOf(kind)) needed.add(`${list} ${name}`)
    if (needed.size === size) return part
  }
}

/** The same for two that differ only in the number that `freeName` gave one of them, or in where they lie. */
const likeness = (entry: Named) =>
  canonical({ ...entry, name: entry.name.replace(/ \d+$/, ''), sections: undefined })

function twinOf(entry: Named, own: readonly Named[]): Named | undefined {
  const twins = own.filter((other) => likeness(other) === likeness(entry))
  return twins.find(({ name }) => name === entry.name) ?? twins.at(0)
}

/** Says of a path whether it is within stock that the level has as it is, and that names no place or creature of the part. */
function sharedStock(level: Level, part: Level): (path: Path) => boolean {
  const resolves = CATALOGUE.resolver(part)
  const isTie = (it: Reference<Kind>) =>
    it.kind !== 'attack' && stockOf(it.kind).length === 0 && resolves(it)
  const tied = new Set(
    references(part)
      .filter(isTie)
      .map(({ path }) => `${path[0]} ${path[1]}`),
  )
  const shared = new Set(
    STOCK.flatMap((list) =>
      ((part[list] ?? []) as Named[]).flatMap((entry, index) =>
        !tied.has(`${list} ${index}`) && twinOf(entry, level[list] ?? [])?.name === entry.name
          ? `${list} ${index}`
          : [],
      ),
    ),
  )
  return ([list, index]) => shared.has(`${list} ${index}`)
}

/** Drops whatever names something outside the part, unless it `mayStay`. */
export function selfContained(
  part: Level,
  mayStay: (use: Reference) => boolean = () => false,
): Pruned<Level> {
  // Stands for the level that the part came from, where everything is taken to have existed.
  const origin = { ...part }
  const resolver = (level: Level) => {
    const resolves = CATALOGUE.resolver(level)
    return (use: Reference<Kind>) => level === origin || mayStay(use) || resolves(use)
  }
  return prune({ references, resolver }, origin, part)
}

/** Where two had one name, its uses follow the first. */
const follow = (part: Level, kind: Kind, old: string[], fresh: string[]) =>
  followNames(part, kind, new Map(old.map((name, at) => [name, fresh[at]] as const).reverse()))

function withFreeLetters(level: Level, part: Level): Level {
  const old = namesOf(part, 'section')
  const fresh = freeLetters(namesOf(level, 'section'), old.length)
  const followed = follow(part, 'section', old, fresh)
  const sections = followed.map.sections.map((section, at) => ({
    ...section,
    id: fresh[at],
    ...(section.targets && { targets: section.targets.toSorted(compareLetters) }),
  }))
  return { ...followed, map: { ...followed.map, sections } }
}

/** An entry with a twin among `reusable` is left out, and its uses go to the twin. */
function withFreeNames(
  level: Level,
  part: Level,
  kind: keyof typeof LISTS,
  reusable: readonly Named[] = [],
): Level {
  const taken = new Set(namesOf(level, kind))
  const entries = LISTS[kind].flatMap((list): Named[] => part[list] ?? [])
  const twins = entries.map((entry) => twinOf(entry, reusable))
  const fresh = entries.map(({ name }, at) => {
    const given = twins[at]?.name ?? freeName(name, taken)
    taken.add(given)
    return given
  })
  const followed = follow(part, kind, namesOf(part, kind), fresh)
  let at = -1
  const lists = LISTS[kind].map((list) => [
    list,
    (followed[list] as Named[] | undefined)?.flatMap((entry): Named[] =>
      twins[++at] ? [] : [{ ...entry, name: fresh[at] }],
    ),
  ])
  return { ...followed, ...Object.fromEntries(lists) }
}

/**
 * Adds a part to a level under free letters and names, so that it refers only to itself.
 * `homes` gives, by name, the level's own section for each creature that brings none.
 * `added` is what was brought, under its new letters and names, and `notes` what could not come.
 */
export function merge(level: Level, part: Level, homes: ReadonlyMap<string, string> = new Map()) {
  const isShared = sharedStock(level, part)
  const { level: whole, went } = selfContained(
    part,
    ({ kind, path, owner }) =>
      isShared(path) ||
      ((path[0] === 'enemies' || path[0] === 'allies') && kind === 'section' && homes.has(owner)),
  )

  let added = withFreeLetters(level, whole)
  const housed = <Entry extends Named & { section: string }>(list: Entry[]) =>
    list.map((it) => ({ ...it, section: homes.get(it.name) ?? it.section }))
  added = { ...added, allies: housed(added.allies), enemies: housed(added.enemies) }
  added = withFreeNames(level, added, 'creature')
  added = withFreeNames(level, added, 'task')
  added = withFreeNames(level, added, 'status', level.statuses)
  const { terrain = [] } = added
  added = withFreeNames(level, added, 'terrain', level.terrain)
  added = withFreeNames(level, added, 'equipment', [...level.weapons, ...(level.powers ?? [])])
  // Last, because whether a type has a twin depends on what its tactics now name.
  added = withFreeNames(level, added, 'enemyType', level.enemyTypes)

  let merged = appendMap(level, added.map)
  for (const list of [
    ...LISTS.creature,
    ...STOCK,
    'tasks',
    'start',
    'objectives',
    'events',
  ] as const)
    merged = append(merged, [list], ...(added[list] ?? []))
  // A terrain that the level had already now lies on the new sections too.
  for (const it of terrain) {
    const twin = twinOf(it, level.terrain ?? [])
    if (twin)
      merged = append(
        merged,
        ['terrain', level.terrain!.indexOf(twin), 'sections'],
        ...(it.sections ?? []),
      )
  }
  const note = `Left out, for naming something that did not come along: ${listedBriefly(went)}.`
  return { level: merged, added, notes: went.length > 0 ? [note] : [] }
}
