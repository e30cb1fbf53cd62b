// Renaming and deleting, in which every reference follows.
import type { Path } from '../../../format/path'
import type { Pruned } from '../../../format/references'
import { commonEdits } from '../../../level/common-edits'
import { withoutItems } from '../../../level/element-edits'
import type { Item } from '../../../map/items'
import { renamed } from '../../../map/rename'
import { CATALOGUE, namesOf, references, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { CAPTAIN_NAME } from '../model/terms'
import { SYSTEMS } from './systems'

const KIND_IN: Record<string, Kind> = {
  map: 'section',
  crew: 'crew',
  components: 'component',
  goal: 'delivery',
}

/** @throws EditError if the name is not allowed, or is taken. */
export function rename(level: Level, path: Path, wanted: string): Level {
  const kind = KIND_IN[path[0]]
  // Nothing refers to a table's row, and two may share a name.
  if (!kind) return renamed(level, path, wanted, [], [])
  const names = [...namesOf(level, kind), ...(kind === 'crew' ? [CAPTAIN_NAME] : [])]
  const uses = references(level).filter((it) => it.kind === kind)
  return renamed(level, path, wanted, names, uses)
}

export const { removeEntry, afterRemoval, reletterInReadingOrder, applyFix } = commonEdits(
  CATALOGUE,
  SYSTEMS,
)

/** Deletes things on the map, and whatever cannot stand without them. */
export const removeItems = (level: Level, items: readonly Item[]): Pruned<Level> =>
  afterRemoval(level, { ...level, map: withoutItems(level.map, items) })
