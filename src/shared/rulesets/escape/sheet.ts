// Escape on paper.
import { printedMap } from '../../sheet/printed-map'
import type { Printing } from '../../sheet/printing'
import { findProblems } from './checks/problems'
import { drawLevel, pieceFigures } from './drawing'
import type { Level } from './schema'
import { heroCutOuts, tokenCutOuts } from './sheet-cut-outs'
import { legendOf } from './sheet-legend'
import { referencesOf } from './sheet-rules'
import { topicsOf } from './sheet-topics'

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const drawing = drawLevel(level)
    const { map, warnings } = printedMap(level, drawing, pieceFigures(level, drawing), options)
    return {
      map,
      warnings,
      legend: legendOf(level),
      topics: topicsOf(level),
      secrets: [],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards' },
  problems: findProblems,
  references: referencesOf,
  tokens: tokenCutOuts,
  cards: heroCutOuts,
  lacking: (levels, { heroCards }) =>
    heroCards && levels.every(({ heroes }) => heroes.length === 0)
      ? ['There are no Heroes to make cards for.']
      : [],
}
