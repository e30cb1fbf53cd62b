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

/** As `memoize`, for each entry of a list. It is quicker where the list is much as it was last time. */
export function memoizeEach<Key extends object, Result>(work: (key: Key) => Result) {
  const resultOf = memoize(work)
  let last = { keys: [] as readonly Key[], results: [] as Result[] }
  return (keys: readonly Key[]): Result[] => {
    const results = keys.map((key, at) =>
      key === last.keys[at] ? last.results[at] : resultOf(key),
    )
    last = { keys, results }
    return results
  }
}

/** Keeps the result for each text, and starts afresh once it has `most` of them. */
export function memoizeByText<Result>(most: number, work: (text: string) => Result) {
  const results = new Map<string, Result>()
  return (text: string): Result => {
    if (!results.has(text)) {
      if (results.size >= most) results.clear()
      results.set(text, work(text))
    }
    return results.get(text)!
  }
}
