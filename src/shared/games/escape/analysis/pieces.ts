// The pieces that findings, what-ifs, adjustments and the tables all speak of.
import { quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { linkKey } from '../../../map/letters'
import type { WhatIf } from '../../../simulation/analyst'
import { removeEntry } from '../edits/names'
import type { Level } from '../model/schema'
import type { Tally } from './tally'

interface PieceUse {
  /** To follow "the". */
  name: string
  path: Path
  /** How often it was picked up, healed a Hero, or was got past. */
  use: number
}

export function piecesOf(level: Level, tally: Tally) {
  const list = <Piece>(
    key: string,
    pieces: Piece[],
    uses: number[],
    nameOf: (it: Piece) => string,
  ) => pieces.map((it, at): PieceUse => ({ name: nameOf(it), path: [key, at], use: uses[at] }))
  const { items, droids, blastDoors, computers } = level
  const { taken, healings, hotwired, hacked } = tally
  return {
    items: list('items', items, taken, (it) => `${it.kind} on ${it.space}`),
    droids: list('droids', droids, healings, (it) => `medical droid on ${it.space}`),
    doors: list('blastDoors', blastDoors, hotwired, (it) => `blast door ${linkKey(it.link)}`),
    computers: list('computers', computers, hacked, (it) => `computer ${quoted(it.name)}`),
  }
}

/** The level without that entry, or any mention of it. */
export const without = (level: Level, path: Path): Level => removeEntry(level, path).level

export function whatIfsOf(level: Level, tally: Tally): WhatIf<Level>[][] {
  const { items, droids, computers } = piecesOf(level, tally)
  const taking = (pieces: PieceUse[], article: string) =>
    pieces
      .filter(({ use }) => use > 0)
      .map(({ name, path, use }) => ({
        premise: `Without ${article}${name},`,
        path,
        use,
        variant: () => without(level, path),
      }))
  const enemies = level.enemies.map(({ name }, at) => ({
    name,
    path: ['enemies', at],
    use: tally.hits[at] + tally.kills[at],
  }))
  return [taking(enemies, ''), ...[items, droids, computers].map((it) => taking(it, 'the '))]
}
