// Renaming and deleting, in which every reference follows.
import { setField } from '../../../format/edits'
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

/** @throws EditError if the name is not allowed, or is taken. */
export function rename(level: Level, path: Path, wanted: string): Level {
  const kind = KIND_IN_LIST[path[path.length - 2]]
  const scope = kind === 'attack' ? level.enemyTypes[path[1] as number].name : undefined
  const next = renamed(level, path, wanted, namesOf(level, kind, scope), usesOf(level, kind, scope))
  return withWordingsKept(level, kind === 'enemyType' ? namedAfterTypes(next, level) : next)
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
