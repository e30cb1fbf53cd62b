// Spaceship 47 on paper.
import { contains, ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/text'
import { drawSpace } from '../../../drawing/card'
import { drawDifficulty } from '../../../drawing/link'
import type { Figure } from '../../../drawing/shapes'
import { drawBadge, drawToken, type Token } from '../../../drawing/token'
import type { LegendItem } from '../../../print/content'
import type { PrintOptions } from '../../../print/options'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { arrow, icon, shrunk, wall } from '../../../print/samples'
import { creatureLabels, drawLevel, setUpTokens } from '../drawing/map'
import { tokensOf, type Tokens } from '../drawing/tokens'
import { SPACESHIP_47_FORMAT } from '../model/format'
import { exitsOf } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { heroCutOuts } from './cards'
import { referencesOf } from './rules'
import { secretTopics, spoilerWarnings, withoutHidden, withoutSecrets } from './secrets'
import { tokenCutOuts } from './tokens'
import { topicsOf } from './topics'

const token = (side: Token['side'], hollow = false): Figure =>
  shrunk(drawToken({ side, hollow, label: '' }, ORIGIN).shapes)

/** The marks that this level's map uses, and no others. */
export function legendOf(level: Level): LegendItem[] {
  const { map, start, objectives, tasks, enemies, allies } = level
  const items: LegendItem[] = []
  const add = (used: unknown, sample: Figure, meaning: string) => {
    if (used) items.push({ sample, meaning })
  }
  const hasLink = (state: string) => map.links.some((link) => link.state === state)
  const hasTargets = map.sections.some(({ targets }) => targets?.length)
  const hasBeams = map.sections.some(({ beams }) => beams?.some((beam) => beam.length > 0))
  const hasGoal = exitsOf(objectives).some(({ sections }) => sections.length > 0)
  const hasDrop = map.links.some(({ oneWay }) => oneWay)
  const physique = map.links.find((link) => link.physique)?.physique
  const party = enemies.find(({ minHeroes = 1 }) => minHeroes > 1)?.minHeroes
  const starts = unique(start).length
  const reserve = enemies.some((it) => it.reserve) ? 'enemy' : 'ally'
  const hasReserve = [...enemies, ...allies].some((it) => it.reserve)

  add(true, shrunk([drawSpace(ORIGIN)]), 'Space for one')
  add(starts, icon('start', 'hero'), `Heroes start here${starts > 1 ? ', filling 1 first' : ''}`)
  add(hasGoal, icon('goal', 'good'), 'Section to reach')
  add(tasks.length, icon('task', 'caution'), 'Task')
  add(hasTargets, icon('target'), 'Extra targets from here')
  add(hasBeams, icon('beam'), 'A beam hits all of these')
  if (physique) add(true, drawDifficulty(physique), `Roll Physique against ${physique} to cross`)
  add(hasLink('closed'), icon('door'), 'Closed: no moving or targeting')
  add(hasLink('blocked'), icon('blocked'), 'Blocked: targeting, but no moving')
  add(hasDrop, arrow(), 'One way only')
  add(map.walls?.length, wall(), 'Wall')
  add(allies.length, token('ally'), 'Ally')
  add(enemies.length, token('enemy'), 'Enemy')
  add(hasReserve, token(reserve, true), 'Reserve: arrives later')
  if (party) add(true, drawBadge(`${party}+`, ORIGIN, 'enemy'), `Only with ${party} or more Heroes`)
  return items
}

export const PRINTING: Printing<Level> = {
  content(level, options) {
    const known = options.secretsApart ? withoutSecrets(level) : withoutHidden(level)
    const labels = creatureLabels(level)
    const { map, warnings } = mapOf(known, tokensOf(level), options)
    return {
      map,
      legend: legendOf(known),
      topics: topicsOf(known, labels, level),
      secrets: secretTopics(level, known, labels),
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
function mapOf(level: Level, all: Tokens, options: PrintOptions) {
  const drawing = drawLevel(level)
  // Reserves with no space of their own would cover the links. The turn order says where they arrive.
  const tokens = setUpTokens(level, drawing, false, all)
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  return printedMap(SPACESHIP_47_FORMAT, level, drawing, tokens, options)
}
