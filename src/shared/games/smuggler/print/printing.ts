// Smuggler on paper.
import { ORIGIN } from '../../../base/geometry'
import { inLook, lookOf } from '../../../drawing/look'
import type { LegendItem } from '../../../print/content'
import { sharesPage } from '../../../print/options'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { arrow, shrunk } from '../../../print/samples'
import { STATION } from '../drawing/chart/hazards'
import { drawLevel } from '../drawing/map'
import { drawSign, hasPort } from '../drawing/signs'
import { SMUGGLER_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { appendicesOf } from './appendices'
import { counterCutOuts, decksOf, setUpOf } from './cut-outs'
import { referencesOf } from './rules'
import { topicsOf } from './topics'

/** Every other mark on a star map has its word beside it. */
function legendOf({ map }: Level): LegendItem[] {
  const look = lookOf(map)
  return [
    look !== 'diagram' &&
      map.sections.some(hasPort) && {
        sample: shrunk(inLook(look, STATION), 10),
        meaning: 'Spaceport',
      },
    map.sections.some(({ repairs }) => repairs) && {
      sample: shrunk(drawSign('repairs', ORIGIN, 9), 12),
      meaning: 'Port repairs a day',
    },
    map.links.some(({ oneWay }) => oneWay) && { sample: arrow(), meaning: 'One way only' },
  ].filter((it) => it !== false)
}

export const PRINTING: Printing<Level> = {
  content: (level, options) => ({
    ...printedMap(SMUGGLER_FORMAT, level, drawLevel(level), []),
    legend: legendOf(level),
    // A sheet has no room under its star map for the crew, who go with the character and ship.
    topics: topicsOf(level, !sharesPage(options)),
    secrets: [],
  }),
  names: { tokens: 'counters', cards: 'crew cards' },
  appendices: (levels, options) => appendicesOf(levels, sharesPage(options)),
  references: referencesOf,
  tokens: counterCutOuts,
  cards: decksOf,
  setUp: setUpOf,
  lacking: (levels, { heroCards, layout }) =>
    (heroCards || layout === 'cards') && levels.every(({ crew }) => crew.length === 0)
      ? ['There is no crew to make cards for.']
      : [],
}
