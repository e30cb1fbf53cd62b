// Escape on paper.
import type { MapDrawing } from '../../drawing/map-drawing'
import type { Figure } from '../../drawing/shapes'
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
      map: withoutCoveredIds(map, drawing, level),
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

/** An enemy covers its space's id, which would otherwise be selected with its label in a PDF. */
function withoutCoveredIds(map: Figure[], { cardOf }: MapDrawing, { enemies }: Level): Figure[] {
  const covered = new Set<Figure | undefined>(enemies.map(({ space }) => cardOf.get(space)))
  return map.map((it) =>
    covered.has(it) ? { ...it, shapes: it.shapes.filter(({ kind }) => kind !== 'text') } : it,
  )
}
