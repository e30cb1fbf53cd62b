// Where everything goes on a star map. `signs.ts` says how each thing looks.
import type { Card } from '../../drawing/card'
import { drawMap, figuresOf, type MapDrawing } from '../../drawing/map-drawing'
import type { Figure } from '../../drawing/shapes'
import { plus } from '../../map/geometry'
import { screenCaptions } from './captions'
import { drawPlate, factsOf, plateSize, tagLines, tagsOf, titleOf } from './plates'
import type { Level, System } from './schema'
import { DISC, drawSystem, SIGN_TEXT, SIGNS } from './signs'

export const drawCard = (system: System): Card => ({
  section: system,
  spaces: [{ x: system.x, y: system.y }],
  ...drawSystem(system, system),
})

/** On paper a system has its name below it and its tags above, which leaves its sides to counters. */
function printedCaptions(level: Level, system: System): Figure[] {
  const tags = tagsOf(level, system)
  const plates = [
    { lines: [titleOf(system), factsOf(system)], side: 1, stroke: 'rule' as const },
    ...tags.slice(-1).map((it) => ({ lines: tagLines(tags), side: -1, stroke: SIGNS[it].paint })),
  ]
  return plates.map(({ lines, side, stroke }) => {
    const y = (side * (DISC + plateSize(lines, SIGN_TEXT).height - 1)) / 2
    const { bounds, shapes } = drawPlate(lines, plus(system, { x: 0, y }), SIGN_TEXT, stroke)
    return { bounds, shapes: shapes.map((it) => ({ ...it, detail: true })) }
  })
}

/** The systems, lanes and goals: all that stays the same through a game. */
export function drawLevel(level: Level): MapDrawing & Required<Pick<MapDrawing, 'captionsOn'>> {
  const printed = {
    ...drawMap(level.map, undefined, drawCard),
    captions: level.map.sections.flatMap((system) => printedCaptions(level, system)),
  }
  return { ...printed, captionsOn: (screen) => screenCaptions(level, printed, screen) }
}

/** The whole scenario as it is set up. */
export const levelFigures = (level: Level): Figure[] => figuresOf(drawLevel(level))
