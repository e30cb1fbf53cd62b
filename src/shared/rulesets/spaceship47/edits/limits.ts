import { EditError } from '../../../level/edits'
import { LIMITS } from '../../../level/limits'
import { weigh } from '../../../level/weight'
import { wallSegments } from '../../../map/schema'
import { formatCount } from '../../../text'
import type { Level } from '../schema'

const MEASURES: [measure: (level: Level) => number, limit: number, what: string][] = [
  [({ map }) => map.sections.length, LIMITS.sections, 'sections'],
  [({ map }) => map.links.length, LIMITS.links, 'links'],
  [({ map }) => wallSegments(map.walls ?? []), LIMITS.wallSegments, 'wall segments'],
  [({ heroes }) => heroes.length, LIMITS.heroes, 'Heroes'],
  [({ allies }) => allies.length, LIMITS.allies, 'allies'],
  [({ enemies }) => enemies.length, LIMITS.enemies, 'enemies'],
  [({ events }) => events.length, LIMITS.events, 'events'],
  [(level) => weigh(level).values, LIMITS.values, 'values in all'],
  // A saved game holds its level one step further in.
  [(level) => weigh(level).nesting, LIMITS.nesting - 1, 'levels of nesting'],
  [(level) => weigh(level).bytes / 2 ** 20, LIMITS.fileBytes / 2 ** 20, 'MB'],
]

/** @throws EditError where an edit would make a level that the reader refuses. */
export function mustStayWithinLimits(before: Level, after: Level): void {
  for (const [measure, limit, what] of MEASURES) {
    if (measure(after) > limit && measure(after) > measure(before)) {
      throw new EditError(`A level can hold at most ${formatCount(limit)} ${what}.`)
    }
  }
}
