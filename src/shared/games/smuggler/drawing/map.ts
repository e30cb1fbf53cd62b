// Where everything goes on a star map. `signs.ts` says how each thing looks.
import type { Card } from '../../../drawing/card'
import { drawMap, figuresOf, type MapDrawing } from '../../../drawing/map-drawing'
import type { Figure } from '../../../drawing/shapes'
import type { Level, System } from '../model/schema'
import { screenCaptions } from './captions'
import { printedCaptions } from './printed-captions'
import { drawSystem } from './signs'

export const drawCard = (system: Omit<System, 'room'>): Card => ({
  section: system,
  spaces: [{ x: system.x, y: system.y }],
  ...drawSystem(system, system),
})

/** The systems, lanes and goals: all that stays the same through a game. */
export function drawLevel(level: Level): MapDrawing & Required<Pick<MapDrawing, 'captionsOn'>> {
  const map = drawMap(level.map, undefined, drawCard)
  const printed = { ...map, captions: printedCaptions(level, map) }
  return { ...printed, captionsOn: (screen) => screenCaptions(level, printed, screen) }
}

/** The whole scenario as it is set up. */
export const levelFigures = (level: Level): Figure[] => figuresOf(drawLevel(level))
