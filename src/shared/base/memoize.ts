// Caches that no caller can tell from working the result out again, and that keep nothing alive for long.

/** Keeps the result for each object, for as long as that object lives. It must not change. */
export function memoize<Key extends object, Result>(work: (key: Key) => Result) {
  const results = new WeakMap<Key, Result>()
  return (key: Key): Result => {
    if (!results.has(key)) results.set(key, work(key))
    return results.get(key)!
  }
}

/** Keeps the result for the latest arguments alone. With none, the work is done once. */
export function memoizeLatest<Given extends unknown[], Result>(work: (...given: Given) => Result) {
  let latest: { given: Given; result: Result } | undefined
  return (...given: Given): Result => {
    if (latest?.given.length !== given.length || !latest.given.every((it, at) => it === given[at]))
      latest = { given, result: work(...given) }
    return latest.result
  }
}
