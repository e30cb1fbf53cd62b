import type { Level } from '@shared/rulesets/spaceship47/schema'

/** Fields that no game depends on, wherever they are. */
const FOR_SHOW = new Set([
  ...['$schema', 'title', 'briefing', 'intended', 'note', 'say'],
  ...['x', 'y', 'columns', 'via', 'label', 'labels', 'walls', 'background'],
])

const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

function same(a: unknown, b: unknown, isInMap: boolean): boolean {
  // An edit leaves most of a level the very same objects, so this is quick on any level.
  if (a === b) return true
  if (!hasParts(a) || !hasParts(b)) return false
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => same(item, b[index], isInMap))
  return Object.keys({ ...a, ...b }).every(
    (key) =>
      FOR_SHOW.has(key) ||
      (isInMap && key === 'name') ||
      same(a[key], b[key], isInMap || key === 'map'),
  )
}

/** Whether every game goes the same way on both. */
export const sameRules = (a: Level, b: Level): boolean => same(a, b, false)
