// Spaceship 47 on paper.
import { contains } from '../../../base/geometry'
import { drawToken } from '../../../drawing/token'
import type { PrintOptions } from '../../../print/options'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { sparesOf } from '../drawing/in-play'
import { drawLevel, setUpTokens } from '../drawing/map'
import { tokensOf, type Tokens } from '../drawing/tokens'
import { SPACESHIP_47_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { heroCutOuts, lootCutOuts } from './cards'
import { legendOf } from './legend'
import { referencesOf } from './rules'
import {
  secretTopics,
  spoilerWarnings,
  withOpenEffects,
  withoutHidden,
  withoutSecrets,
} from './secrets'
import { tokenCutOuts } from './tokens'
import { topicsOf } from './topics'

const knownOf = (level: Level, { secretsApart }: PrintOptions) =>
  secretsApart ? withoutSecrets(level) : withoutHidden(level)

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const known = knownOf(level, options)
    const shown = withOpenEffects(known, level)
    const tokens = tokensOf(level)
    const { warnings, ...drawn } = mapOf(shown, tokens)
    const { length } = level.heroes
    return {
      ...drawn,
      party: length > 1 ? `1–${length} Heroes` : length === 1 ? '1 Hero' : undefined,
      legend: legendOf(shown, tokens),
      topics: topicsOf(shown, tokens, level),
      secrets: secretTopics(level, known, tokens),
      warnings: [...warnings, ...spoilerWarnings(level, shown, options)],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards', secrets: 'secret events' },
  references: (levels, options) =>
    referencesOf(levels.map((level) => withOpenEffects(knownOf(level, options), level))),
  tokens: tokenCutOuts,
  cards: (levels) => {
    const shown = levels.map((level) => withOpenEffects(level))
    return [heroCutOuts(shown), ...lootCutOuts(shown)]
  },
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
    .filter(({ name }) => !sparesOf(level).has(name))
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  return printedMap(SPACESHIP_47_FORMAT, level, drawing, tokens)
}
