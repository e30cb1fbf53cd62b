// Spaceship 47 on paper.
import { contains } from '../../../base/geometry'
import { clipped } from '../../../base/text'
import { drawToken } from '../../../drawing/token'
import type { PrintOptions } from '../../../print/options'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { sparesOf } from '../drawing/in-play'
import { drawLevel, setUpTokens } from '../drawing/map'
import { tokensOf, type Tokens } from '../drawing/tokens'
import { SPACESHIP_47_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { decksOf } from './cards'
import { legendOf } from './legend'
import { referencesOf } from './rules'
import {
  secretTopics,
  spoilerWarnings,
  withOpenEffects,
  withoutHidden,
  withoutSecrets,
} from './secrets'
import { setUpOf } from './set-up'
import { tokenCutOuts } from './tokens'
import { topicsOf } from './topics'

const knownOf = (level: Level, { secretsApart }: PrintOptions) =>
  secretsApart ? withoutSecrets(level) : withoutHidden(level)

const shownOf = (level: Level, options: PrintOptions) =>
  withOpenEffects(knownOf(level, options), level)

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const known = knownOf(level, options)
    const shown = withOpenEffects(known, level)
    const tokens = tokensOf(level)
    const { length } = level.heroes
    return {
      ...mapOf(shown, tokens, options),
      party: length > 1 ? `1–${length} Heroes` : length === 1 ? '1 Hero' : undefined,
      legend: legendOf(shown, tokens),
      topics: topicsOf(shown, tokens, level),
      secrets: secretTopics(level, known, tokens),
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards', secrets: 'secret events' },
  hasSecrets: ({ events, trackers }) =>
    events.some(({ secret }) => secret) || trackers.some(({ hidden }) => hidden),
  references: (levels, options) => referencesOf(levels.map((level) => shownOf(level, options))),
  tokens: tokenCutOuts,
  cards: (levels) => decksOf(levels.map((level) => withOpenEffects(level))),
  lacking: (levels, options) => [
    ...lackOfCreatures(levels, options),
    ...levels.flatMap((it) => {
      const which = levels.length > 1 && clipped(it.title.trim(), 60)
      return spoilerWarnings(it, shownOf(it, options), options).map((text) =>
        which ? `${which}: ${text}` : text,
      )
    }),
  ],
  setUp(level, options) {
    const shown = shownOf(level, options)
    return setUpOf(level, shown, drawLevel(shown))
  },
}

function lackOfCreatures(levels: readonly Level[], options: PrintOptions): string[] {
  if (levels.some(({ heroes, allies }) => heroes.length + allies.length > 0)) return []
  const { layout, tokens, standees, heroCards } = options
  const isEmpty = levels.every(({ enemies }) => enemies.length === 0)
  const wanted = [layout === 'cards' && 'cards', tokens && 'tokens', standees && 'standees']
  return [
    ...wanted.map(
      (it) => it && isEmpty && `There are no Heroes, allies or enemies to make ${it} for.`,
    ),
    heroCards && layout !== 'cards' && 'There are no Heroes or allies to make cards for.',
  ].filter((text) => text !== false)
}

/** The party is left out, for the players to choose. */
function mapOf(level: Level, all: Tokens, { cleanBoard }: PrintOptions) {
  const drawing = drawLevel(level)
  // Reserves with no space of their own would cover the links. Their cards say where they arrive.
  const tokens = setUpTokens(level, drawing, false, all)
    .filter(({ name }) => !sparesOf(level).has(name))
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  return printedMap(SPACESHIP_47_FORMAT, level, drawing, cleanBoard ? [] : tokens)
}
