// Edits that suit every kind of map element.
import type { Point } from '../base/geometry'
import { ELEMENT_KINDS, ELEMENTS, entriesOf, itemOf } from '../drawing/elements'
import { append } from '../format/edits'
import { withoutLast, type Mapped } from '../map/edits'
import { idsOf, type ElementKind, type Item } from '../map/items'
import { addProps, withOwnPictures } from '../map/props'
import type { LevelMap } from '../map/schema'

/** A map with each kind's entries changed. Scenery of which none is left is left out. */
export function withEntries<Map extends LevelMap>(
  map: Map,
  change: (kind: ElementKind, entries: unknown[]) => unknown[],
): Map {
  const next: Record<string, unknown> = { ...map }
  let isChanged = false
  for (const kind of ELEMENT_KINDS) {
    const [row, before] = [ELEMENTS[kind], entriesOf(map, kind)]
    const after = change(kind, before)
    if (after.length === before.length && after.every((it, index) => it === before[index])) continue
    isChanged = true
    if (after.length === 0 && !row.idOf) delete next[row.key]
    else next[row.key] = row.isBackdrop ? after[0] : after
  }
  return isChanged ? (next as Map) : map
}

/** A test of whether an entry is among the items, or goes with those that are. */
export function amongItems(items: readonly Item[], kind: ElementKind) {
  const { goesWith } = ELEMENTS[kind]
  const ids: Set<Item['id']> = idsOf(items, goesWith ? 'section' : kind)
  return (entry: unknown, index: number): boolean =>
    goesWith ? goesWith(entry).every((id) => ids.has(id)) : ids.has(itemOf(kind, entry, index).id)
}

export function moveItems<Level extends Mapped>(
  level: Level,
  items: readonly Item[],
  by: Point,
): Level {
  if (by.x === 0 && by.y === 0) return level
  const map = withEntries(level.map, (kind, entries) => {
    const moves = amongItems(items, kind)
    return entries.map((it, index) => (moves(it, index) ? ELEMENTS[kind].moved(it, by) : it))
  })
  return map === level.map ? level : { ...level, map }
}

/** Leaves references to what went: the ruleset prunes those. */
export function withoutItems<Map extends LevelMap>(map: Map, items: readonly Item[]): Map {
  const left = withEntries(map, (kind, entries) => {
    const [{ idOf }, ids] = [ELEMENTS[kind], idsOf(items, kind) as Set<Item['id']>]
    return idOf ? withoutLast(entries, ids, idOf) : entries.filter((_, index) => !ids.has(index))
  })
  return left.props === map.props ? left : withOwnPictures(left)
}

/** Adds all that another map holds, but for its backdrop. */
export const appendMap = <Level extends Mapped>(level: Level, added: LevelMap): Level =>
  ELEMENT_KINDS.filter((kind) => !ELEMENTS[kind].isBackdrop && kind !== 'prop').reduce(
    (next, kind) => append(next, ['map', ELEMENTS[kind].key], ...entriesOf(added, kind)),
    addProps(level, added),
  )
