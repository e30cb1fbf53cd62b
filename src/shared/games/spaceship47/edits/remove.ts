import { setField } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { prune, type Pruned } from '../../../format/references'
import { weigh } from '../../../format/weight'
import { withoutItems, withoutLast } from '../../../map/edits'
import { idsOf, type Item } from '../../../map/items'
import { CATALOGUE } from '../model/references'
import type { Level } from '../model/schema'

/** Deletes things on the map, and whatever cannot stand without them. */
export function removeItems(level: Level, items: readonly Item[]): Pruned<Level> {
  const names = idsOf(items, 'creature')
  const kept = <Entry extends { name: string }>(list: Entry[]) =>
    withoutLast(list, names, ({ name }) => name)
  const after = {
    ...level,
    map: withoutItems(level.map, items),
    heroes: kept(level.heroes),
    allies: kept(level.allies),
    enemies: kept(level.enemies),
  }
  // Deleting nothing must not make an undo step.
  if (weigh(after).values === weigh(level).values) return { level, went: [] }
  return prune(CATALOGUE, level, after)
}

/** Deletes an entry of any list, and whatever cannot stand without it. */
export function removeEntry(level: Level, path: Path): Pruned<Level> {
  return prune(CATALOGUE, level, setField(level, path, undefined))
}
