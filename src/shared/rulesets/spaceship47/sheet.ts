import { clashWarnings } from '../../sheet/clashes'
import { layOutMapSheet } from '../../sheet/map-sheet'
import { DEFAULT_OPTIONS, type PrintOptions } from '../../sheet/options'
import type { Printout } from '../../sheet/paper'
import { SheetError } from '../../sheet/sheet-error'
import { counted } from '../../text'
import { findProblems } from './checks/problems'
import { drawLevel, levelFigures } from './drawing'
import type { Level } from './schema'
import { legendOf } from './sheet-legend'
import { topicsOf } from './sheet-topics'

export function layOutCampaign(
  { levels }: { title: string; briefing?: string; levels: Level[] },
  options: Partial<PrintOptions>,
): Printout {
  const parts = levels.map((level) => layOutSheet(level, options))
  return { pages: parts.flatMap((it) => it.pages), warnings: parts.flatMap((it) => it.warnings) }
}

export function layOutMap(level: Level, options: Partial<PrintOptions>): Printout {
  const { pages, warnings } = layOutSheet(level, options)
  return { pages: pages.slice(0, 1), warnings }
}

/** @throws SheetError if the map is empty, or the text runs past the limit on pages. */
export function layOutSheet(level: Level, options: Partial<PrintOptions>): Printout {
  const { paper } = { ...DEFAULT_OPTIONS, ...options }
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
