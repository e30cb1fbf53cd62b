// Smuggler on paper.
import type { LegendItem } from '../../sheet/content'
import { ORIGIN } from '../../sheet/cut-outs/markers'
import { sharesPage } from '../../sheet/options'
import { printedMap } from '../../sheet/printed-map'
import type { Printing } from '../../sheet/printing'
import { arrow, shrunk } from '../../sheet/samples'
import { findProblems } from './checks/problems'
import { drawLevel } from './drawing'
import type { Level } from './schema'
import { appendicesOf } from './sheet-appendices'
import { counterCutOuts, crewCutOuts } from './sheet-cut-outs'
import { referencesOf } from './sheet-rules'
import { topicsOf } from './sheet-topics'
import { drawSign } from './signs'

/** Every other mark on a star map has its word beside it. */
function legendOf({ map }: Level): LegendItem[] {
  return [
    map.sections.some(({ repairs }) => repairs) && {
      sample: shrunk(drawSign('repairs', ORIGIN, 9), 12),
      meaning: 'Port repairs a day',
    },
    map.links.some(({ oneWay }) => oneWay) && { sample: arrow(), meaning: 'One way only' },
  ].filter((it) => it !== false)
}

export const PRINTING: Printing<Level> = {
  content: (level, options) => ({
    ...printedMap(level, drawLevel(level), [], options),
    legend: legendOf(level),
    // A sheet has no room under its star map for the crew, who go with the character and ship.
    topics: topicsOf(level, !sharesPage(options)),
    secrets: [],
  }),
  names: { tokens: 'counters', cards: 'crew cards' },
  problems: findProblems,
  appendices: (levels, options) => appendicesOf(levels, sharesPage(options)),
  references: referencesOf,
  tokens: counterCutOuts,
  cards: crewCutOuts,
  lacking: (levels, { heroCards }) =>
    heroCards && levels.every(({ crew }) => crew.length === 0)
      ? ['There is no crew to make cards for.']
      : [],
}
