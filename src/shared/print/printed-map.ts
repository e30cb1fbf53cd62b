import { grown } from '../base/geometry'
import { withLabelsClear } from '../drawing/clear-labels'
import { figuresOf, type MapDrawing } from '../drawing/map-drawing'
import type { Figure } from '../drawing/shapes'
import type { AnyLevel, RulesetFormat } from '../level/ruleset'
import { clashWarnings } from './clashes'
import type { Content } from './content'
import type { PrintOptions } from './options'

const NO_PICTURE = 'Low ink leaves out the background picture.'

/** A map with its pieces on it, and its labels moved clear of everything. */
export function printedMap(
  { words }: RulesetFormat,
  level: AnyLevel,
  drawing: MapDrawing,
  pieces: Figure[],
  options: Pick<PrintOptions, 'background' | 'lowInk'>,
): Pick<Content, 'map' | 'warnings'> {
  const taken = pieces.map(({ bounds }) => grown(bounds, -3))
  const cleared = withLabelsClear(level.map, drawing, taken)
  const wanted = options.background ? drawing.background : []
  const background = options.lowInk ? [] : wanted
  return {
    map: [...figuresOf({ ...cleared.drawing, background }), ...pieces],
    warnings: [
      ...clashWarnings(cleared, words),
      ...(wanted.length > background.length ? [NO_PICTURE] : []),
    ],
  }
}
