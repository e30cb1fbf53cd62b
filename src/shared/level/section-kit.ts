import type { Point, Rect } from '../base/geometry'
import { drawCard, floorOf, type Card } from '../drawing/card'
import { append } from '../format/edits'
import { addLink, nextLetter, onMap, type Mapped } from '../map/edits'
import type { Look, Section } from '../map/schema'

/** What a ruleset's sections are like, for the edits that make and arrange them. */
export interface SectionKit {
  /** What a new one has besides its letter and place. */
  fields: Partial<Section>
  draw(section: Section, marks?: undefined, look?: Look): Card
  floorOf(section: Section): Rect
  /** From one to the next, in a map grown by keys. */
  step: Point
  /** Room between two for a link and its signs. */
  leastGap: number
  /** Two whose centres are this near in height are in one row. */
  rowTolerance: number
}

export const CARDS: SectionKit = {
  fields: { spaces: 2 },
  draw: drawCard,
  floorOf,
  step: { x: 100, y: 120 },
  leastGap: 30,
  // Less than the height of the smallest card, so two in a column never share a row.
  rowTolerance: 45,
}

/** Adds the next lettered section, linked to `from` if that is given. */
export function addSection<Level extends Mapped>(
  level: Level,
  at: Point,
  from?: string,
  kit = CARDS,
): Level {
  const id = nextLetter(level.map)
  const added = append(level, ['map', 'sections'], { id, ...onMap(at), ...kit.fields })
  return from === undefined ? added : addLink(added, from, id)
}
