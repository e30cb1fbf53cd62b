// Puts back what a deletion took from a level that has been edited since.
import { groupBy } from '../base/lists'
import { isObject } from './fields'

/** The same text for two values that differ only in the order of their keys. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, it: unknown) =>
    isObject(it) ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it,
  )

type Key = (entry: Record<string, unknown>) => unknown

/** What shows two entries to be one, the surest first. A section's letter may have passed to another. */
const KEYS: Key[] = [
  (entry) => entry,
  ({ x, y }) => (x === undefined ? undefined : [x, y]),
  ({ id, name, between }) => id ?? name ?? between,
  ({ name, ...rest }) => rest,
]

/** Entries that no key shows to be one are compared each with each. */
const MOST_COMPARED = 50

const isList = (value: unknown): value is unknown[] => Array.isArray(value)

/** Whether `part` could be left of `whole` by deleting. */
function isWithin(part: unknown, whole: unknown): boolean {
  if (isList(part) && isList(whole)) {
    let found = 0
    for (const entry of whole) if (found < part.length && isWithin(part[found], entry)) found++
    return found === part.length
  }
  if (isObject(part) && isObject(whole))
    return Object.keys(part).every((key) => isWithin(part[key], whole[key]))
  return part === undefined || part === whole
}

/** Whether a small edit could have made one of the other. */
function isAlike(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.some((it) => b.includes(it))
  if (!isObject(a) || !isObject(b) || 'id' in a || 'between' in a) return false
  const keys = Object.keys(a)
  const same = keys.filter((key) => canonical(a[key]) === canonical(b[key])).length
  return 2 * same >= keys.length + Number('name' in a)
}

/** For each entry of a list, its place in another version of the list, if it is there. */
export function placesIn(list: unknown[], other: unknown[]) {
  const places: (number | undefined)[] = list.map(() => undefined)
  const free = new Set(other.keys())
  const take = (index: number, place?: number) => free.delete((places[index] = place) ?? -1)
  for (const key of KEYS) {
    const keyOf = (entry: unknown) => canonical(isObject(entry) ? key(entry) : entry)
    const byKey = groupBy([...free].reverse(), (place) => keyOf(other[place]))
    // Entries that lack the key are not thereby alike.
    byKey.delete(canonical(undefined))
    list.forEach((entry, index) => places[index] ?? take(index, byKey.get(keyOf(entry))?.pop()))
  }
  if (free.size > MOST_COMPARED) return places
  list.forEach((entry, index) => {
    for (const place of free) {
      if (places[index] !== undefined) break
      if (isAlike(entry, other[place])) take(index, place)
    }
  })
  return places
}

/**
 * A deletion made `left` of `whole`, and later edits made `now` of `left`. Where they clash, those win.
 * `returned` gathers the entries of lists that come back.
 * The `optional` lists are left out when empty, so one that is there again may simply have grown.
 */
export function undeleted<Value>(
  whole: Value,
  left: Value,
  now: Value,
  returned: Set<unknown>,
  optional: readonly string[],
) {
  function merged(whole: unknown, left: unknown, now: unknown, key = ''): unknown {
    if (canonical(whole) === canonical(left)) return now
    if (isList(whole) && optional.includes(key)) [left, now] = [left ?? [], now ?? []]
    if (isList(whole) && isList(left) && isList(now)) return mergedList(whole, left, now)
    if (!isObject(whole) || !isObject(left) || !isObject(now))
      return canonical(left) === canonical(now) ? whole : now
    const entries = Object.keys({ ...whole, ...now }).map((key) => [
      key,
      merged(whole[key], left[key], now[key], key),
    ])
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
  }

  function mergedList(whole: unknown[], left: unknown[], now: unknown[]): unknown[] {
    const inNow = placesIn(left, now)
    // Order can matter to play, so each comes back after the entry that it followed.
    const runs: unknown[][] = [[], ...now.map((entry) => [entry])]
    let run = runs[0]
    let index = 0
    for (const entry of whole) {
      if (index === left.length || !isWithin(left[index], entry)) {
        returned.add(entry)
        run.push(entry)
        continue
      }
      const [kept, place] = [left[index], inNow[index++]]
      if (place === undefined) continue
      run = runs[place + 1]
      run[0] = merged(entry, kept, run[0])
    }
    return runs.flat()
  }

  return merged(whole, left, now) as Value
}
