// Escape on paper.
import { ORIGIN } from '../../../base/geometry'
import { unique } from '../../../base/lists'
import { counted } from '../../../base/text'
import type { LegendItem } from '../../../print/content'
import { printedMap } from '../../../print/printed-map'
import type { Printing } from '../../../print/printing'
import { arrow, icon, shrunk } from '../../../print/samples'
import { chipsOf, drawLevel, LANDMARK_IDS, pieceFigures, placedDoors } from '../drawing/map'
import {
  CHIP,
  CHIPS,
  DOORS,
  drawChip,
  drawDoor,
  drawFighter,
  drawSign,
  LANDMARKS,
} from '../drawing/signs'
import { ESCAPE_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { decksOf, setUpOf, tokenCutOuts } from './cut-outs'
import { referencesOf } from './rules'
import { topicsOf } from './topics'

const enemy = (boss: boolean) =>
  shrunk(drawFighter({ side: 'enemy', label: '', boss }, ORIGIN).shapes, 30)

/** The marks that this level's map uses, and no others. */
export function legendOf(level: Level): LegendItem[] {
  const { enemies, map } = level
  const landmarks = LANDMARK_IDS.filter((it) => level[it] !== undefined).map((it) => ({
    sample: shrunk(drawSign(it, ORIGIN, 10, LANDMARKS[it].paint), 12),
    meaning: LANDMARKS[it].name,
  }))
  const doors = unique(placedDoors(level, drawLevel(level)).map(({ kind }) => kind)).map(
    (kind) => ({
      sample: shrunk(drawDoor({ kind }, ORIGIN).shapes),
      meaning: DOORS[kind].name,
    }),
  )
  const chips = unique(chipsOf(level).map(({ kind }) => kind)).map((kind) => ({
    sample: shrunk(drawChip({ kind }, ORIGIN).shapes, CHIP),
    meaning: CHIPS[kind].name,
  }))
  const others = [
    enemies.some(({ boss }) => !boss) && { sample: enemy(false), meaning: 'Enemy' },
    enemies.some(({ boss }) => boss) && { sample: enemy(true), meaning: 'Boss' },
    map.links.some(({ oneWay }) => oneWay) && { sample: arrow(), meaning: 'One way only' },
    map.links.some(({ state }) => state === 'blocked') && {
      sample: icon('blocked'),
      meaning: 'No way through',
    },
  ]
  return [...landmarks, ...doors, ...chips, ...others.filter((it) => it !== false)]
}

export const PRINTING: Printing<Level> = {
  content(level, { cleanBoard }) {
    const board = cleanBoard ? { ...level, enemies: [], items: [] } : level
    const drawing = drawLevel(board)
    const drawn = printedMap(ESCAPE_FORMAT, board, drawing, pieceFigures(board, drawing))
    return {
      ...drawn,
      party: level.heroes.length > 0 ? counted(level.heroes.length, 'Hero', 'Heroes') : undefined,
      legend: legendOf(level),
      topics: topicsOf(level),
      secrets: [],
    }
  },
  names: { tokens: 'tokens', cards: 'Hero cards' },
  references: referencesOf,
  tokens: tokenCutOuts,
  cards: decksOf,
  setUp: setUpOf,
  lacking: (levels, { heroCards, layout }) =>
    (heroCards || layout === 'cards') && levels.every(({ heroes }) => heroes.length === 0)
      ? ['There are no Heroes to make cards for.']
      : [],
}
