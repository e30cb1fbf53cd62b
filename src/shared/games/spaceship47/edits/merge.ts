// Bringing part of one level into another. Pasting and borrowing both come here.
import { freeName, listedBriefly } from '../../../base/text'
import { append } from '../../../format/edits'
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

/** A level of just those things, with the weapons and enemy types of `source` that they need. */
export function partOf(source: Level, things: Partial<Level>): Level {
  const blank = levelSchema.parse({ format: FORMAT, ruleset: RULESET, title: '', map: {} })
  const part = { ...blank, ...things }
  const carried = [...part.heroes, ...part.allies].flatMap(({ weapons = [] }) => weapons)
  const types = part.enemies.map(({ type }) => type)
  const needed = <Entry extends Named>(all: Entry[], chosen: Entry[], names: string[]) =>
    all.filter((entry) => chosen.includes(entry) || names.includes(entry.name))
  return {
    ...part,
    weapons: needed(source.weapons, part.weapons, carried),
    enemyTypes: needed(source.enemyTypes, part.enemyTypes, types),
  }
}

/** The same for two that differ only in the number that `freeName` gave one of them. */
const likeness = (entry: Named) => canonical({ ...entry, name: entry.name.replace(/ \d+$/, '') })

function twinOf(entry: Named, own: readonly Named[]): Named | undefined {
  const twins = own.filter((other) => likeness(other) === likeness(entry))
  return twins.find(({ name }) => name === entry.name) ?? twins.at(0)
}

/** The enemy types that the level has as they are, and whose tactics name nothing in the part. */
function sharedTypes(level: Level, part: Level): Set<string> {
  const resolves = CATALOGUE.resolver(part)
  const tied = references(part)
    .filter((it) => it.path[0] === 'enemyTypes' && it.kind !== 'attack' && resolves(it))
    .map(({ path }) => path[1])
  const shared = part.enemyTypes.filter(
    (type, index) => !tied.includes(index) && twinOf(type, level.enemyTypes)?.name === type.name,
  )
  return new Set(shared.map(({ name }) => name))
}

/** Drops whatever names something outside the part, unless it `mayStay`. */
function selfContained(part: Level, mayStay: (use: Reference) => boolean): Pruned<Level> {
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
  const entries = LISTS[kind].flatMap((list): Named[] => part[list])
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
    followed[list].flatMap((entry): Named[] =>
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
  const shared = sharedTypes(level, part)
  const { level: whole, went } = selfContained(
    part,
    ({ kind, path: [list, index], owner }) =>
      (list === 'enemyTypes' && shared.has(part.enemyTypes[index as number].name)) ||
      ((list === 'enemies' || list === 'allies') && kind === 'section' && homes.has(owner)),
  )

  let added = withFreeLetters(level, whole)
  const housed = <Entry extends Named & { section: string }>(list: Entry[]) =>
    list.map((it) => ({ ...it, section: homes.get(it.name) ?? it.section }))
  added = { ...added, allies: housed(added.allies), enemies: housed(added.enemies) }
  added = withFreeNames(level, added, 'creature')
  added = withFreeNames(level, added, 'task')
  added = withFreeNames(level, added, 'weapon', level.weapons)
  // Last, because whether a type has a twin depends on what its tactics now name.
  added = withFreeNames(level, added, 'enemyType', level.enemyTypes)

  let merged = appendMap(level, added.map)
  const named = [...LISTS.creature, 'tasks', 'weapons', 'enemyTypes'] as const
  for (const list of [...named, 'start', 'objectives', 'events'] as const)
    merged = append(merged, [list], ...added[list])
  const note = `Left out, for naming something that did not come along: ${listedBriefly(went)}.`
  return { level: merged, added, notes: went.length > 0 ? [note] : [] }
}
