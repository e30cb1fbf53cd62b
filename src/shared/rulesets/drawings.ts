import type { MapDrawing } from '../drawing/map-drawing'
import type { Figure } from '../drawing/shapes'
import * as escape from './escape/drawing'
import type { AnyLevel, RulesetId } from './ruleset'
import * as smuggler from './smuggler/drawing'
import * as spaceship47 from './spaceship47/drawing'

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
