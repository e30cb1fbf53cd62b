// Where everything goes on a star map. `signs.ts` says how each thing looks on a diagram, and `chart` otherwise.
import { memoize } from '../../../base/memoize'
import type { Card } from '../../../drawing/card'
import { hasDeck } from '../../../drawing/deck/deck'
import type { DrawnLink } from '../../../drawing/link'
import { drawMap, extentOf, figuresOf, type MapDrawing } from '../../../drawing/map-drawing'
import type { Figure, Shape } from '../../../drawing/shapes'
import type { Look } from '../../../map/schema'
import type { Level, System } from '../model/schema'
import { screenCaptions } from './captions'
import { drawSky } from './chart/sky'
import { chartSystem, surroundingsOf } from './chart/systems'
import { printedCaptions } from './printed-captions'
import { drawSystem } from './signs'

export const drawCard = (
  system: Omit<System, 'room'>,
  _?: unknown,
  look: Look = 'diagram',
): Card => ({
  section: system,
  spaces: [{ x: system.x, y: system.y }],
  ...(look === 'diagram' ? drawSystem(system, system) : chartSystem(system, look)),
})

/** Only a lane that can be flown is lit. */
const glowing = memoize((drawn: DrawnLink): DrawnLink => {
  const { link, path: points, line } = drawn
  if ((link.state ?? 'open') !== 'open') return drawn
  const shapes: Shape[] = [
    { kind: 'line', points, stroke: 'glow', weight: 5, opacity: 0.18, detail: true },
    { kind: 'line', points, stroke: 'glow', weight: 2.8, opacity: 0.4, detail: true },
    { kind: 'line', points, stroke: 'lane', weight: 1.1 },
    ...line.shapes.flatMap((it): Shape[] => (it.fill === 'link' ? [{ ...it, fill: 'lane' }] : [])),
  ]
  return { ...drawn, line: { ...line, shapes } }
})

/** The sky takes the place of a ship's deck, and has none of its parts. */
function asChart(level: Level, map: MapDrawing): MapDrawing {
  const links = map.look === 'deck' ? map.links.map((it) => it && glowing(it)) : map.links
  if (!hasDeck(level.map) || map.cards.length === 0) return { ...map, links }
  const surroundings = surroundingsOf(level.map.sections, map.look)
  const extent = extentOf(figuresOf({ ...map, background: surroundings }))
  const figures = [drawSky(extent, map.look), ...surroundings]
  return {
    ...map,
    links,
    deck: { rooms: [], corridors: [], floors: [], walls: [], rails: [], figures },
  }
}

/** The systems, lanes and goals: all that stays the same through a game. */
export function drawLevel(level: Level): MapDrawing & Required<Pick<MapDrawing, 'captionsOn'>> {
  const map = drawMap(level.map, undefined, drawCard)
  const printed = asChart(level, { ...map, captions: printedCaptions(level, map) })
  return { ...printed, captionsOn: (screen) => screenCaptions(level, printed, screen) }
}

/** The whole scenario as it is set up. */
export const levelFigures = (level: Level): Figure[] => figuresOf(drawLevel(level))
