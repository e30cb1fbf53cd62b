export const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0)

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)]

/** As `Map.groupBy`, which Chromium 114 and Node 18 lack. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}
