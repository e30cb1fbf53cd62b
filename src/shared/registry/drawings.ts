import type { MapDrawing } from '../drawing/map-drawing'
import type { Figure } from '../drawing/shapes'
import * as escape from '../games/escape/drawing/map'
import * as smuggler from '../games/smuggler/drawing/map'
import * as spaceship47 from '../games/spaceship47/drawing/map'
import type { AnyLevel, RulesetId } from '../level/ruleset'

/** How a ruleset's levels look. */
interface Drawing {
  /** The map, with whatever never moves. */
  drawLevel(level: AnyLevel): MapDrawing
  /** The whole level as it is set up. */
  levelFigures(level: AnyLevel): Figure[]
}

const DRAWINGS: Record<RulesetId, Drawing> = { spaceship47, escape, smuggler }

export const drawLevel = (level: AnyLevel): MapDrawing => DRAWINGS[level.ruleset].drawLevel(level)

export const levelFigures = (level: AnyLevel): Figure[] =>
  DRAWINGS[level.ruleset].levelFigures(level)
