// A level or a campaign on paper: what its ruleset has to say, handed to layouts that know no game.
import { LIMITS } from '../base/limits'
import { capitalised, counted, listed, unique } from '../base/text'
import { writeLevel } from '../level/level-file'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import type { Content } from './content'
import { cutOutPages, tooManyExtras } from './cut-outs/cut-outs'
import { layOutBook, layOutLevel, layOutMapAlone, naming } from './layouts/printout'
import { revisionOf } from './layouts/revision'
import { DEFAULT_OPTIONS, type PrintOptions } from './options'
import { bodySizeOn, orientationsOf, SheetError, type Printout } from './paper'
import type { Printable } from './printing'
import { referencePages } from './reference'

/** @throws SheetError if the map is empty, or the printout runs past the limit on pages. */
export function layOutSheet(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  chosen: Partial<PrintOptions>,
): Printout {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  return layOutLevel(contentOf(rulesets, level, options), options, () =>
    extraPages(rulesets, [level], options),
  )
}

/** @throws SheetError as for one level, or if there are none. */
export function layOutCampaign(
  rulesets: Rulesets<Printable>,
  { title, briefing = '', levels }: { title: string; briefing?: string; levels: AnyLevel[] },
  chosen: Partial<PrintOptions>,
): Printout {
  const options = { ...DEFAULT_OPTIONS, ...chosen }
  const contents = levels.map((level, index) =>
    naming(level.title, index, () => contentOf(rulesets, level, options)),
  )
  const book = {
    title: title.trim(),
    briefing: briefing.trim(),
    extrasTitle: extrasTitle(rulesets, levels, options),
    levels: contents,
  }
  return layOutBook(book, options, () => extraPages(rulesets, levels, options))
}

/** @throws SheetError if the map is empty. */
export function layOutMap(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  chosen: Partial<PrintOptions>,
): Printout {
  return layOutMapAlone(contentOf(rulesets, level, { ...DEFAULT_OPTIONS, ...chosen }))
}

function contentOf(rulesets: Rulesets<Printable>, level: AnyLevel, options: PrintOptions): Content {
  const ruleset = rulesets[level.ruleset]
  if (level.map.sections.length === 0) {
    const { section } = ruleset.words
    throw new SheetError(`The map is empty, so there is nothing to print. Add a ${section} first.`)
  }
  const own = ruleset.printing.content(level, options)
  return {
    ...own,
    title: level.title.trim(),
    briefing: level.briefing?.trim() ?? '',
    revision: options.revision ? revisionOf(writeLevel(rulesets, level)) : undefined,
    warnings: [...own.warnings, ...designWarnings(ruleset, level)],
  }
}

/** A draft may be printed, but what refers to a missing section cannot be drawn. */
function designWarnings({ checks, words }: Printable, level: AnyLevel): string[] {
  const errors = checks.reviewLevel(level).problems.filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return []
  const first = `${errors.length > 1 ? 'The first: ' : ''}${errors[0].message}`
  return [
    `The ${words.level} has ${counted(errors.length, 'error')}, so its sheet may not be playable. ${first}`,
  ]
}

// What goes in the box besides the maps: a rules reference, tokens and Hero cards.
/**
 * Upright pages, with room left for a running head. Those to be cut up come last.
 * @throws SheetError past the limit on pages.
 */
export function extraPages(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  options: PrintOptions,
): Printout {
  const { paper, largePrint, rules, tokens, heroCards } = options
  const [size] = orientationsOf(paper)
  const em = bodySizeOn(paper, largePrint)
  const games = unique(levels.map(({ ruleset }) => ruleset)).map(
    (id) => [rulesets[id].printing, levels.filter(({ ruleset }) => ruleset === id)] as const,
  )

  const cutOuts = games.flatMap(([printing, own]) => [
    ...(tokens ? printing.tokens(own) : []),
    ...(heroCards ? printing.cards(own) : []),
  ])
  const cutPages = cutOutPages(cutOuts, size, em)
  const references = games.flatMap(([printing, own]) => [
    ...(printing.appendices?.(own, options) ?? []),
    ...(rules ? printing.references(own) : []),
  ])
  const pages = references
    .flatMap((reference) => referencePages(reference, size, em, !largePrint))
    .concat(cutPages)
  if (pages.length > LIMITS.pages) throw tooManyExtras()
  return { pages, warnings: games.flatMap(([printing, own]) => printing.lacking(own, options)) }
}

/** Their line in a book's contents. */
export function extrasTitle(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  { rules, tokens, heroCards }: PrintOptions,
): string {
  const printings = unique(levels.map(({ ruleset }) => rulesets[ruleset].printing))
  const parts = [
    printings.some(({ appendices }) => appendices) && 'tables',
    rules && 'rules reference',
    ...printings.flatMap(({ names }) => [tokens && names.tokens, heroCards && names.cards]),
  ]
  return capitalised(listed(unique(parts.filter((part) => part !== false))))
}
