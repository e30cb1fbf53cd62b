// Renaming and deleting, in which every reference follows.
import { listAt, setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import type { Fix } from '../../../format/problem'
import { followed, type Pruned } from '../../../format/references'
import { commonEdits } from '../../../level/common-edits'
import { withoutItems } from '../../../level/element-edits'
import { CARDS } from '../../../level/section-kit'
import { withoutLast } from '../../../map/edits'
import { idsOf, type Item } from '../../../map/items'
import { renamed } from '../../../map/rename'
import { withoutEmptyLists } from '../model/format-2'
import { CATALOGUE, namesOf, references, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { stemOf } from './creatures'
import { withWordingsKept } from './wording'

const KIND_IN_LIST: Record<string, Kind> = {
  sections: 'section',
  weapons: 'equipment',
  powers: 'equipment',
  statuses: 'status',
  terrain: 'terrain',
  heroes: 'creature',
  allies: 'creature',
  enemies: 'creature',
  enemyTypes: 'enemyType',
  attacks: 'attack',
  tasks: 'task',
  trackers: 'tracker',
}

const FAMILIES: Partial<Record<Kind, Kind>> = {
  hero: 'creature',
  enemy: 'creature',
  weapon: 'equipment',
  power: 'equipment',
}

/** The kind of all that shares one set of names with this one. */
export const family = (kind: Kind): Kind => FAMILIES[kind] ?? kind

const usesOf = (level: Level, kind: Kind, scope?: string) =>
  references(level).filter((it) => family(it.kind) === kind && it.scope === scope)

/** Makes every reference of that kind follow a change of names. */
export function followNames(level: Level, kind: Kind, names: ReadonlyMap<string, string>): Level {
  return followed(level, usesOf(level, kind), names)
}

/** Renames each enemy that is numbered after the type that it had `before`, if that has changed. */
function namedAfterTypes(level: Level, before: Level): Level {
  const taken = new Set(namesOf(level, 'creature').map((name) => name.toLowerCase()))
  const changes = new Map<string, string>()
  const enemies = level.enemies.map((enemy, at) => {
    const [old, stem] = [stemOf(before.enemies[at].type), stemOf(enemy.type)]
    const [, named, digits] = /^(.*) (\d{1,6})$/.exec(enemy.name) ?? []
    if (named !== old || stem === old) return enemy
    taken.delete(enemy.name.toLowerCase())
    let number = Number(digits)
    while (taken.has(`${stem} ${number}`.toLowerCase())) number++
    const name = `${stem} ${number}`
    taken.add(name.toLowerCase())
    if (!changes.has(enemy.name)) changes.set(enemy.name, name)
    return { ...enemy, name }
  })
  return changes.size > 0 ? followNames({ ...level, enemies }, 'creature', changes) : level
}

/** Gives the enemy at `path` another type. */
export const retype = (level: Level, path: Path, type: string): Level =>
  withWordingsKept(level, namedAfterTypes(setField(level, [...path, 'type'], type), level))

/** The kind of what the list at that path holds, and the enemy type within which it is named. */
function kindIn(level: Level, list: Path): [kind: Kind, scope?: string] {
  const kind = KIND_IN_LIST[list[list.length - 1]]
  return [kind, kind === 'attack' ? level.enemyTypes[list[1] as number].name : undefined]
}

/** The names from which those in a list must differ, with its own. */
export const namesBeside = (level: Level, list: Path) => namesOf(level, ...kindIn(level, list))

const afterRenaming = (before: Level, after: Level, kind: Kind) =>
  withWordingsKept(before, kind === 'enemyType' ? namedAfterTypes(after, before) : after)

/** @throws EditError if the name is not allowed, or is taken. */
export function rename(level: Level, path: Path, wanted: string): Level {
  const [kind, scope] = kindIn(level, path.slice(0, -1))
  const next = renamed(level, path, wanted, namesOf(level, kind, scope), usesOf(level, kind, scope))
  return afterRenaming(level, next, kind)
}

/** Renames those of `names` that a list has all at once, so two may swap. The caller checks for clashes. */
export function renameAll(level: Level, list: Path, names: ReadonlyMap<string, string>): Level {
  const had = listAt<{ name: string }>(level, list).filter(({ name }) => names.has(name))
  if (had.length === 0) return level
  const [kind, scope] = kindIn(level, list)
  const own = new Map(had.map(({ name }) => [name, names.get(name)!]))
  const next = followed(level, usesOf(level, kind, scope), own)
  const entries = listAt<{ name: string }>(next, list).map((entry) =>
    own.has(entry.name) ? { ...entry, name: own.get(entry.name) } : entry,
  )
  return afterRenaming(level, setField(next, list, entries), kind)
}

const COMMON = commonEdits(CATALOGUE, CARDS)

const tidied = ({ level, went }: Pruned<Level>): Pruned<Level> => ({
  level: withoutEmptyLists(level),
  went,
})

export const removeEntry = (level: Level, path: Path) => tidied(COMMON.removeEntry(level, path))

export function afterRemoval(before: Level, after: Level): Pruned<Level> {
  const pruned = COMMON.afterRemoval(before, after)
  return pruned.level === before ? pruned : tidied(pruned)
}

export const applyFix = (level: Level, fix: Fix): Level =>
  withoutEmptyLists(COMMON.applyFix(level, fix))

export const reletterInReadingOrder = (level: Level): Level =>
  withWordingsKept(level, COMMON.reletterInReadingOrder(level))

/** Deletes things on the map, and whatever cannot stand without them. */
export function removeItems(level: Level, items: readonly Item[]): Pruned<Level> {
  const names = idsOf(items, 'creature')
  const kept = <Entry extends { name: string }>(list: Entry[]) =>
    withoutLast(list, names, ({ name }) => name)
  return afterRemoval(level, {
    ...level,
    map: withoutItems(level.map, items),
    heroes: kept(level.heroes),
    allies: kept(level.allies),
    enemies: kept(level.enemies),
  })
}
