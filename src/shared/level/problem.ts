import type { Path } from './path'

/** A mistake in a level's design. The level still opens and saves, so that it can be mended. */
export interface Problem {
  severity: 'error' | 'warning'
  code: string
  message: string
  /** The culprit. */
  path: Path
  /** Set when no game can be set up or resolved until this is mended. */
  blocksPlay?: true
}

export function blocker(code: string, message: string, path: Path): Problem {
  return { severity: 'error', code, message, path, blocksPlay: true }
}

export function error(code: string, message: string, path: Path): Problem {
  return { severity: 'error', code, message, path }
}

export function warning(code: string, message: string, path: Path): Problem {
  return { severity: 'warning', code, message, path }
}

/** The places in `keys` that repeat an earlier entry. */
export function repeats(keys: readonly string[]): number[] {
  const seen = new Set<string>()
  return keys.flatMap((key, index) => (seen.size === seen.add(key).size ? index : []))
}
