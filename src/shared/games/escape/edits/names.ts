// Renaming and deleting, in which every reference follows.
import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import type { Pruned } from '../../../format/references'
import { commonEdits } from '../../../level/common-edits'
import { withoutItems } from '../../../level/element-edits'
import { withoutLast } from '../../../map/edits'
import { idsOf, type Item } from '../../../map/items'
import { renamed } from '../../../map/rename'
import { LANDMARK_IDS } from '../drawing/map'
import { CATALOGUE, namesOf, references, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { SPACES } from './corridor'
import { doorsOf, setDoor } from './doors'
import { creatureNames, doorItem, itemFor } from './pieces'

const KIND_IN: Record<string, Kind> = {
  map: 'section',
  heroes: 'hero',
  enemies: 'enemy',
  computers: 'computer',
}

/** @throws EditError if the name is not allowed, or is taken. */
export function rename(level: Level, path: Path, wanted: string): Level {
  const kind = KIND_IN[path[0]]
  const names = kind === 'hero' || kind === 'enemy' ? creatureNames(level) : namesOf(level, kind)
  const uses = references(level).filter((it) => it.kind === kind)
  return renamed(level, path, wanted, names, uses)
}

export const { removeEntry, afterRemoval, reletterInReadingOrder, applyFix } = commonEdits(
  CATALOGUE,
  SPACES,
)

/** Deletes things on the board, and whatever cannot stand without them. */
export function removeItems(level: Level, items: readonly Item[]): Pruned<Level> {
  const pieces: Set<Item['id']> = idsOf(items, 'piece')
  let next = level
  for (const key of doorsOf(level).keys())
    if (pieces.has(doorItem(key).id)) next = setDoor(next, key)
  for (const key of LANDMARK_IDS) if (pieces.has(key)) next = setField(next, [key], undefined)
  const kept = <Entry>(list: 'items' | 'droids' | 'computers', entries: Entry[]) =>
    entries.filter((_, index) => !pieces.has(itemFor(level, list, index).id))
  return afterRemoval(level, {
    ...next,
    map: withoutItems(next.map, items),
    enemies: withoutLast(next.enemies, idsOf(items, 'creature'), ({ name }) => name),
    items: kept('items', next.items),
    droids: kept('droids', next.droids),
    computers: kept('computers', next.computers),
  })
}
