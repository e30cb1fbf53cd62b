import type { WhatIf } from '../../../simulation/analyst'
import type { Level } from '../model/schema'
import { piecesOf, without, type PieceUse } from './pieces'
import type { Tally } from './tally'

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
