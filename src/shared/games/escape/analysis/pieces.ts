// The pieces that findings, what-ifs, adjustments and the tables all speak of.
import { quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { linkKey } from '../../../map/letters'
import { removeEntry } from '../edits/names'
import type { Level } from '../model/schema'
import type { Tally } from './tally'

export interface PieceUse {
  /** To follow "the". */
  name: string
  path: Path
  /** How often it was picked up, healed a Hero, or was got past. */
  use: number
}

export function piecesOf(level: Level, tally: Tally) {
  const list = (key: string, uses: number[], names: string[]) =>
    names.map((name, at): PieceUse => ({ name, path: [key, at], use: uses[at] }))
  const { items, droids, blastDoors, computers } = level
  return {
    items: list(
      'items',
      tally.taken,
      items.map(({ kind, space }) => `${kind} on ${space}`),
    ),
    droids: list(
      'droids',
      tally.healings,
      droids.map(({ space }) => `medical droid on ${space}`),
    ),
    doors: list(
      'blastDoors',
      tally.hotwired,
      blastDoors.map(({ link }) => `blast door ${linkKey(link)}`),
    ),
    computers: list(
      'computers',
      tally.hacked,
      computers.map(({ name }) => `computer ${quoted(name)}`),
    ),
  }
}

/** The level without that entry, or any mention of it. */
export const without = (level: Level, path: Path): Level => removeEntry(level, path).level
