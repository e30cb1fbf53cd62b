export type Standing = 'won' | 'open' | 'locked'

/** What each win is remembered by: the path, so that it follows a level that is moved. */
export function winKeys(paths: readonly string[]): string[] {
  return paths.map((path, index) => {
    const repeats = paths.slice(0, index).filter((other) => other === path).length
    return repeats === 0 ? path : `${path}:${repeats + 1}`
  })
}

/** Everything after the first level still to be won is locked. */
export function standings(paths: readonly string[], wins: readonly string[]): Standing[] {
  const next = winKeys(paths).findIndex((key) => !wins.includes(key))
  return paths.map((_, at) => (next < 0 || at < next ? 'won' : at === next ? 'open' : 'locked'))
}
