// Spaceship 47 on paper.
import { contains } from '../../../base/geometry'
import { drawToken } from '../../../drawing/token'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { drawLevel, setUpTokens } from '../drawing/map'
import { tokensOf, type Tokens } from '../drawing/tokens'
import { SPACESHIP_47_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { heroCutOuts } from './cards'
import { legendOf } from './legend'
import { referencesOf } from './rules'
import { secretTopics, spoilerWarnings, withoutHidden, withoutSecrets } from './secrets'
import { tokenCutOuts } from './tokens'
import { topicsOf } from './topics'

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const known = options.secretsApart ? withoutSecrets(level) : withoutHidden(level)
    const tokens = tokensOf(level)
    const { warnings, ...drawn } = mapOf(known, tokens)
    const { length } = level.heroes
    return {
      ...drawn,
      party: length > 1 ? `1–${length} Heroes` : length === 1 ? '1 Hero' : undefined,
      legend: legendOf(known, tokens),
      topics: topicsOf(known, tokens, level),
      secrets: secretTopics(level, known, tokens),
      warnings: [...warnings, ...spoilerWarnings(level, known, options)],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards', secrets: 'secret events' },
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
function mapOf(level: Level, all: Tokens) {
  const drawing = drawLevel(level)
  // Reserves with no space of their own would cover the links. Their cards say where they arrive.
  const tokens = setUpTokens(level, drawing, false, all)
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  return printedMap(SPACESHIP_47_FORMAT, level, drawing, tokens)
}
