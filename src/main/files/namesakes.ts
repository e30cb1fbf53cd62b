// Names that differ only in capitals, or in how an accent is stored, are one on Windows or macOS.
import { lstat, readdir } from 'node:fs/promises'
import { basename, dirname } from 'node:path'

/** The same for two names that some disk takes for one. */
export const folded = (name: string): string =>
  name.normalize('NFD').toLowerCase().toUpperCase().normalize()

/** The names in the path's folder that some disk takes for its own, which may be among them. */
export async function namesLike(path: string): Promise<string[]> {
  const wanted = folded(basename(path))
  return (await readdir(dirname(path)).catch(() => [])).filter((name) => folded(name) === wanted)
}

/** The name that a new file at `path` would clash with. None if this disk has `path` already. */
export async function namesakeOf(path: string): Promise<string | undefined> {
  return (await lstat(path).catch(() => undefined)) ? undefined : (await namesLike(path)).at(0)
}

/** The first two of these that differ, but that some disk takes for one. */
export function namesakesAmong(paths: readonly string[]): [string, string] | undefined {
  const seen = new Map<string, string>()
  for (const path of paths) {
    const first = seen.get(folded(path)) ?? path
    if (first !== path) return [first, path]
    seen.set(folded(path), path)
  }
  return undefined
}

export const clashOf = (first: string, second: string): string =>
  `Windows or macOS would take ${first} and ${second} for one file.`
