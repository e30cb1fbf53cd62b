// Spaceship 47 on paper.
import { drawToken } from '../../drawing/token'
import { contains } from '../../map/geometry'
import type { PrintOptions } from '../../sheet/options'
import { printedMap } from '../../sheet/printed-map'
import type { Printing } from '../../sheet/printing'
import { findProblems } from './checks/problems'
import { creatureLabels, drawLevel, setUpTokens } from './drawing'
import type { Level } from './schema'
import { heroCutOuts } from './sheet-cards'
import type { Labels } from './sheet-creatures'
import { legendOf } from './sheet-legend'
import { referencesOf } from './sheet-rules'
import { secretTopics, spoilerWarnings, withoutSecrets } from './sheet-secrets'
import { tokenCutOuts } from './sheet-tokens'
import { topicsOf } from './sheet-topics'

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const known = options.secretsApart ? withoutSecrets(level) : level
    const labels = creatureLabels(level)
    const { map, warnings } = mapOf(known, labels, options)
    return {
      map,
      legend: legendOf(known),
      topics: topicsOf(known, labels, known !== level),
      secrets: secretTopics(level, known, labels),
      warnings: [...warnings, ...spoilerWarnings(level, known, options)],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards', secrets: 'secret events' },
  problems: findProblems,
  references: referencesOf,
  tokens: tokenCutOuts,
  cards: (levels) => [heroCutOuts(levels)],
  lacking(levels, { tokens, heroCards }) {
    if (levels.some(({ heroes, allies }) => heroes.length + allies.length > 0)) return []
    const hasEnemies = levels.some(({ enemies }) => enemies.length > 0)
    return [
      tokens && !hasEnemies && 'There are no Heroes, allies or enemies to make tokens for.',
      heroCards && 'There are no Heroes or allies to make cards for.',
    ].filter((text) => text !== false)
  },
}

/** The party is left out, for the players to choose. */
function mapOf(level: Level, labels: Labels, options: PrintOptions) {
  const drawing = drawLevel(level)
  // Reserves with no space of their own would cover the links. The turn order says where they arrive.
  const tokens = setUpTokens(level, drawing, false, labels)
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  return printedMap(level, drawing, tokens, options)
}
