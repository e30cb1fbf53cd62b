import { clashWarnings } from '../../sheet/clashes'
import { layOutMapSheet } from '../../sheet/map-sheet'
import type { Paper, Printout } from '../../sheet/paper'
import { SheetError } from '../../sheet/sheet-error'
import { counted } from '../../text'
import { findProblems } from './checks/problems'
import { drawLevel, levelFigures } from './drawing'
import type { Level } from './schema'
import { legendOf } from './sheet-legend'
import { topicsOf } from './sheet-topics'

export interface SheetOptions {
  paper: Paper
}

/** @throws SheetError if the map is empty, or the text runs past the limit on pages. */
export function layOutSheet(level: Level, { paper }: SheetOptions): Printout {
  if (level.map.sections.length === 0)
    throw new SheetError('The map is empty, so there is nothing to print. Add a section first.')
  const content = {
    title: level.title.trim(),
    briefing: level.briefing?.trim() ?? '',
    map: levelFigures(level, false),
    legend: legendOf(level),
    topics: topicsOf(level),
  }
  const { pages, warnings } = layOutMapSheet(content, paper)
  return {
    pages,
    warnings: [...warnings, ...clashWarnings(drawLevel(level)), ...designWarnings(level)],
  }
}

/** A draft may be printed, but what refers to a missing section cannot be drawn. */
function designWarnings(level: Level): string[] {
  const errors = findProblems(level).filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return []
  const first = `${errors.length > 1 ? 'The first: ' : ''}${errors[0].message}`
  return [
    `The level has ${counted(errors.length, 'error')}, so its sheet may not be playable. ${first}`,
  ]
}
