import { setField } from './edits'
import type { Fix } from './problem'
import { prune, type Catalogue } from './references'

/** `level` must be the one in which the fix's problem was found: a fix goes by places in lists. */
export function withFix<Level, Kind extends string>(
  catalogue: Catalogue<Level, Kind>,
  level: Level,
  { changes }: Fix,
): Level {
  return changes.reduce((before, { path, value }) => {
    const after = setField(before, path, value)
    return value === undefined ? prune(catalogue, before, after).level : after
  }, level)
}
