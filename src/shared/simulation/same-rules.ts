import { ELEMENTS } from '../drawing/elements'
import type { AnyLevel } from '../level/ruleset'

/** Fields that no game of any ruleset depends on, wherever they are. */
const ALWAYS_FOR_SHOW = [
  ...['$schema', 'title', 'author', 'intended', 'note'],
  ...['briefing', 'specialRules', 'victory', 'defeat'],
  ...['label', 'sightRange', 'look', 'room', 'pictures'],
  ...['portrait', 'colour'],
  ...Object.values(ELEMENTS).flatMap(({ key, isForShow }) => (isForShow ? key : [])),
]

const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/** Compares two levels but for what is only for show: those fields too, and names on the map. */
export function sameBut(...fields: string[]): (a: AnyLevel, b: AnyLevel) => boolean {
  const forShow = new Set([...ALWAYS_FOR_SHOW, ...fields])

  function same(a: unknown, b: unknown, isInMap: boolean): boolean {
    // An edit leaves most of a level the very same objects, so this is quick on any level.
    if (a === b) return true
    if (!hasParts(a) || !hasParts(b)) return false
    if (Array.isArray(a) && Array.isArray(b))
      return a.length === b.length && a.every((item, index) => same(item, b[index], isInMap))
    return Object.keys({ ...a, ...b }).every(
      (key) =>
        forShow.has(key) ||
        (isInMap && key === 'name') ||
        same(a[key], b[key], isInMap || key === 'map'),
    )
  }

  return (a, b) => same(a, b, false)
}
