import type { Path } from './path'

/** Sets what is at `path`, or with no `value` removes it. */
export interface Change {
  path: Path
  value?: unknown
}

/** An obvious way to mend a problem. It suits only the level in which the problem was found. */
export interface Fix {
  /** For a button: "Add the way back". */
  label: string
  changes: Change[]
}

/** What a warning is about, by name and not by place, so that it can be found again after edits. */
export interface WarningTarget {
  section?: string
  /** In any order. */
  sections?: string[]
  link?: [string, string]
  creature?: string
  enemyType?: string
  /** A tactic has no name, so this is a copy of it. */
  tactic?: object
  /** An event need not have a name, so this too is a copy. */
  event?: object
  task?: string
  tracker?: string
  status?: string
  terrain?: string
  /** A weapon or a power. */
  equipment?: string
  /** For what is none of those. It follows no renaming. */
  name?: string
  /** The name of an unknown key. */
  field?: string
}

/**
 * A mistake in a level's design. The level still opens and saves, so that it can be mended.
 * It is plain data, so that it can cross from a worker.
 */
export interface Problem {
  severity: 'error' | 'warning'
  code: string
  message: string
  /** Where it is in the level. */
  path: Path
  /** Set when no game can be set up or resolved until this is mended. */
  blocksPlay?: true
  fix?: Fix
  /** Where only the designer can say which of two is right. */
  otherFix?: Fix
  /** Every warning has one. */
  subject?: WarningTarget
  /** Tells a warning from the level's others, and stays the same through unrelated edits. */
  key?: string
}

export function blocker(code: string, message: string, path: Path, fix?: Fix): Problem {
  return { ...error(code, message, path, fix), blocksPlay: true }
}

export function error(code: string, message: string, path: Path, fix?: Fix): Problem {
  return { severity: 'error', code, message, path, ...(fix && { fix }) }
}

export function warning(
  code: string,
  message: string,
  path: Path,
  subject: WarningTarget,
  fix?: Fix,
): Problem {
  return { severity: 'warning', code, message, path, subject, ...(fix && { fix }) }
}

export const setting = (label: string, path: Path, value: unknown): Fix => ({
  label,
  changes: [{ path, value }],
})

export const removing = (label: string, path: Path): Fix => ({ label, changes: [{ path }] })

/** The places in `keys` that repeat an earlier entry. */
export function repeats(keys: readonly string[]): number[] {
  const seen = new Set<string>()
  return keys.flatMap((key, index) => (seen.size === seen.add(key).size ? index : []))
}
