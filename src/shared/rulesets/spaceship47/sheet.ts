// Spaceship 47 on paper: what there is to say, handed to layouts that know no game.
import { withLabelsClear } from '../../drawing/clear-labels'
import { figuresOf } from '../../drawing/map-drawing'
import { drawToken } from '../../drawing/token'
import { writeLevel } from '../../level/level-file'
import { contains, grown } from '../../map/geometry'
import { clashWarnings } from '../../sheet/clashes'
import type { Content } from '../../sheet/content'
import { DEFAULT_OPTIONS, type PrintOptions } from '../../sheet/options'
import type { Printout } from '../../sheet/paper'
import { layOutBook, layOutLevel, layOutMapAlone, naming } from '../../sheet/printout'
import { revisionOf } from '../../sheet/revision'
import { SheetError } from '../../sheet/sheet-error'
import { counted } from '../../text'
import { findProblems } from './checks/problems'
import { creatureLabels, drawLevel, setUpTokens } from './drawing'
import type { Level } from './schema'
import type { Labels } from './sheet-creatures'
import { extraPages } from './sheet-extras'
import { legendOf } from './sheet-legend'
import { secretTopics, spoilerWarnings, withoutSecrets } from './sheet-secrets'
import { topicsOf } from './sheet-topics'

/** @throws SheetError if the map is empty, or the printout runs past the limit on pages. */
export function layOutSheet(level: Level, chosen: Partial<PrintOptions>): Printout {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  return layOutLevel(contentOf(level, options), options, () => extraPages([level], options))
}

/** @throws SheetError as for one level, or if there are none. */
export function layOutCampaign(
  { title, briefing = '', levels }: { title: string; briefing?: string; levels: Level[] },
  chosen: Partial<PrintOptions>,
): Printout {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  const contents = levels.map((level, index) =>
    naming(level.title, index, () => contentOf(level, options)),
  )
  const book = { title: title.trim(), briefing: briefing.trim(), levels: contents }
  return layOutBook(book, options, () => extraPages(levels, options))
}

/** @throws SheetError if the map is empty. */
export function layOutMap(level: Level, chosen: Partial<PrintOptions>): Printout {
  return layOutMapAlone(contentOf(level, { ...DEFAULT_OPTIONS, ...chosen }))
}

function contentOf(level: Level, options: PrintOptions): Content {
  if (level.map.sections.length === 0)
    throw new SheetError('The map is empty, so there is nothing to print. Add a section first.')
  const known = options.secretsApart ? withoutSecrets(level) : level
  const labels = creatureLabels(level)
  const { map, warnings } = printedMap(known, labels, options.background)
  return {
    title: level.title.trim(),
    briefing: level.briefing?.trim() ?? '',
    map,
    legend: legendOf(known),
    topics: topicsOf(known, labels, known !== level),
    secrets: secretTopics(level, known, labels),
    revision: options.revision ? revisionOf(writeLevel(level)) : undefined,
    warnings: [...warnings, ...spoilerWarnings(level, known, options), ...designWarnings(level)],
  }
}

/** The party is left out, for the players to choose. */
function printedMap(level: Level, labels: Labels, withBackground: boolean) {
  const drawing = drawLevel(level)
  // Reserves with no space of their own would cover the links. The turn order says where they arrive.
  const tokens = setUpTokens(level, drawing, false, labels)
    .filter((it) => !it.hollow || contains(drawing.cardOf.get(it.section)!.bounds, it.centre))
    .map((token) => drawToken(token, token.centre))
  const taken = tokens.map(({ bounds }) => grown(bounds, -3))
  const cleared = withLabelsClear(level.map, drawing, taken)
  const background = withBackground ? drawing.background : undefined
  return {
    map: [...figuresOf({ ...cleared.drawing, background }), ...tokens],
    warnings: clashWarnings(cleared),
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
