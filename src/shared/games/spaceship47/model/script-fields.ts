// What the tables of conditions, effects, objectives and moves have in common.
import * as z from 'zod'
import { unique } from '../../../base/lists'
import { listed } from '../../../base/text'
import { whole } from '../../../format/fields'
import type { Path } from '../../../format/path'

/** For rounds, distances and thresholds, which the rules do not bound. */
export const COUNT = { min: 0, max: 1_000_000 }

export const count = whole(COUNT)
export const nameList = z.array(z.string())

/** What a condition, an effect or an objective can name. */
export type NameKind =
  | 'section'
  | 'link'
  | 'hero'
  | 'enemy'
  | 'creature'
  | 'enemyType'
  | 'task'
  | 'tracker'
  | 'status'
  | 'terrain'
  /** A weapon or a power. The two share one set of names. */
  | 'equipment'

/**
 * A name, or a list that must not be empty, and the keys that lead to it.
 * Renaming, deleting, pasting and the checks for missing names and empty lists all go by these.
 */
export type Named = [kind: NameKind, names: string | string[], ...keys: Path]

export const UNCHOSEN = '(no section chosen)'
export const anyOf = (ids: string[]): string => listed(unique(ids), 'or') || UNCHOSEN
export const allOf = (ids: string[]): string => listed(unique(ids)) || UNCHOSEN

export const keyList = (keys: readonly string[]): string =>
  listed(
    keys.map((key) => `\`${key}\``),
    'or',
  )
