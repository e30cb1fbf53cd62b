import { setField } from '../../../level/edits'
import type { Fix } from '../../../level/problem'
import { prune } from '../../../level/references'
import { CATALOGUE } from '../references'
import type { Level } from '../schema'

/** `level` must be the one in which the fix's problem was found: a fix goes by places in lists. */
export function applyFix(level: Level, { changes }: Fix): Level {
  return changes.reduce((before, { path, value }) => {
    const after = setField(before, path, value)
    return value === undefined ? prune(CATALOGUE, before, after).level : after
  }, level)
}
