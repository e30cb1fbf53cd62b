import type { Path } from '../../../format/path'
import { removeEntry } from '../edits/names'
import type { Level } from '../model/schema'

/** The level without one entry, unless an objective or a part of the script would go with it. */
export function withoutOnly(level: Level, path: Path): Level | undefined {
  const after = removeEntry(level, path).level
  const script = (it: Level) =>
    JSON.stringify([it.objectives.length, it.events, it.tasks, it.enemyTypes])
  return script(after) === script(level) ? after : undefined
}
