import { setField } from '../format/edits'
import type { Path } from '../format/path'
import type { Fix } from '../format/problem'
import { prune, type Catalogue, type Pruned } from '../format/references'
import { weigh } from '../format/weight'
import { relettered } from '../map/rename'
import type { AnyLevel } from './ruleset'
import type { SectionKit } from './section-kit'

/** The edits that need only a ruleset's list of references, and the shape of its sections. */
export function commonEdits<Level extends AnyLevel, Kind extends string>(
  catalogue: Catalogue<Level, Kind>,
  kit: SectionKit,
) {
  /** Deletes an entry of any list, and whatever cannot stand without it. */
  const removeEntry = (level: Level, path: Path): Pruned<Level> =>
    prune(catalogue, level, setField(level, path, undefined))

  return {
    removeEntry,

    /** Finishes a deletion. Deleting nothing gives the same level, so it makes no undo step. */
    afterRemoval: (before: Level, after: Level): Pruned<Level> =>
      weigh(after).values === weigh(before).values
        ? { level: before, went: [] }
        : prune(catalogue, before, after),

    reletterInReadingOrder: (level: Level): Level =>
      relettered(level, catalogue.references(level), kit),

    /** `level` must be the one in which the fix's problem was found: a fix goes by places in lists. */
    applyFix: (level: Level, { changes }: Fix): Level =>
      changes.reduce(
        (it, { path, value }) =>
          value === undefined ? removeEntry(it, path).level : setField(it, path, value),
        level,
      ),
  }
}
