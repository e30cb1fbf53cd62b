// Renaming and deleting, in which every reference follows.
import { setField } from '../../../format/edits'
import { withFix } from '../../../format/fixes'
import type { Path } from '../../../format/path'
import type { Fix } from '../../../format/problem'
import { prune, type Pruned } from '../../../format/references'
import { weigh } from '../../../format/weight'
import { withoutItems } from '../../../map/edits'
import type { Item } from '../../../map/items'
import { relettered } from '../../../map/reletter'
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

export const reletterInReadingOrder = (level: Level): Level =>
  relettered(level, references(level), SYSTEMS)

/** Deletes things on the map, and whatever cannot stand without them. */
export function removeItems(level: Level, items: readonly Item[]): Pruned<Level> {
  const map = withoutItems(level.map, items)
  // Deleting nothing must not make an undo step.
  if (weigh(map).values === weigh(level.map).values) return { level, went: [] }
  return prune(CATALOGUE, level, { ...level, map })
}

export const removeEntry = (level: Level, path: Path): Pruned<Level> =>
  prune(CATALOGUE, level, setField(level, path, undefined))

export const applyFix = (level: Level, fix: Fix): Level => withFix(CATALOGUE, level, fix)
