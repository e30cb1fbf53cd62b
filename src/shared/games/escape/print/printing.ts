// Escape on paper.
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { drawLevel, pieceFigures } from '../drawing/map'
import { ESCAPE_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { heroCutOuts, tokenCutOuts } from './cut-outs'
import { legendOf } from './legend'
import { referencesOf } from './rules'
import { topicsOf } from './topics'

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const drawing = drawLevel(level)
    const { map, warnings } = printedMap(
      ESCAPE_FORMAT,
      level,
      drawing,
      pieceFigures(level, drawing),
      options,
    )
    return {
      map,
      warnings,
      legend: legendOf(level),
      topics: topicsOf(level),
      secrets: [],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards' },
  references: referencesOf,
  tokens: tokenCutOuts,
  cards: heroCutOuts,
  lacking: (levels, { heroCards }) =>
    heroCards && levels.every(({ heroes }) => heroes.length === 0)
      ? ['There are no Heroes to make cards for.']
      : [],
}
