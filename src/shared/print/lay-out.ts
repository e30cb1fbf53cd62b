// A level or a campaign on paper: what its ruleset has to say, handed to layouts that know no game.
import { grown } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { capitalised, clipped, counted, listed, revisionOf, unique } from '../base/text'
import { lookOf, withLook } from '../drawing/look'
import { extentOf } from '../drawing/map-drawing'
import { placed } from '../drawing/shapes'
import { writeLevel } from '../level/level-file'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import type { Content } from './content'
import { cutOutPages, tooManyExtras } from './cut-outs/cut-outs'
import { centredIn, frameOf, type Leaf } from './frame'
import { frontPages, notesPage, type Chapter } from './layouts/front-matter'
import { bookFrame, legibility, setLevel, turnedToSuit } from './layouts/level-pages'
import type { PrintOptions } from './options'
import {
  bodySizeOn,
  orientationsOf,
  SheetError,
  tooManyPages,
  type Page,
  type Printout,
} from './paper'
import type { Printable } from './printing'
import { referencePages } from './reference'
import { drawFolio, runningHead } from './text/masthead'

/** A run of pages with one title at their head. */
interface Part {
  title: string
  revision?: string
  leaves: Leaf[]
}

const MAP_MARGIN = 10

/** @throws SheetError if the map is empty, or the printout runs past the limit on pages. */
export function layOutSheet(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
): Printout {
  const content = contentOf(rulesets, level, options)
  const set = turnedToSuit(content, options)
  const { warnings, isMapTooSmall } = legibility(content, set)
  const more = extraPages(rulesets, [level], options)
  const all = [...set.leaves, ...more.pages]
  if (all.length > LIMITS.pages) throw tooManyPages('Choose larger paper, or another layout.')
  return {
    pages: numbered([{ ...content, leaves: all }], set.frame.em),
    warnings: [...warnings, ...content.warnings, ...more.warnings],
    isMapTooSmall,
  }
}

/**
 * One book, with every page but the tiles the same way up.
 * @throws SheetError as for one level, or if there are none.
 */
export function layOutCampaign(
  rulesets: Rulesets<Printable>,
  campaign: { title: string; briefing?: string; levels: AnyLevel[] },
  options: PrintOptions,
): Printout {
  const title = campaign.title.trim()
  const book = { title, briefing: campaign.briefing?.trim() ?? '' }
  const levels = campaign.levels.map((level, index) =>
    naming(level.title, index, () => contentOf(rulesets, level, options)),
  )
  if (levels.length === 0)
    throw new SheetError('The campaign has no levels, so there is nothing to print.')
  const frame = bookFrame(levels, options)
  const more = extraPages(rulesets, campaign.levels, options)
  const chapters = levels.map(({ title }, index): Chapter => ({
    number: index + 1,
    title,
    page: 0,
  }))
  if (more.pages.length > 0)
    chapters.push({ title: extrasTitle(rulesets, campaign.levels, options), page: 0 })

  const marks = levels.map((level) => level.revision)
  const revision = marks[0] && revisionOf(JSON.stringify([title, book.briefing, marks]))
  const parts: Part[] = []
  const warnings: string[] = []
  let count = frontPages(book, chapters, frame).length
  let isMapTooSmall = false
  const add = (part: Part) => {
    parts.push(part)
    count += part.leaves.length
    if (count > LIMITS.pages) throw tooManyPages('Choose another layout, or print level by level.')
  }
  levels.forEach((level, index) => {
    // A map must be on a left-hand page, an even one, to face its text.
    if (options.layout === 'book' && count % 2 === 0)
      add({ title, revision, leaves: [notesPage(frame)] })
    chapters[index].page = count + 1
    const set = naming(level.title, index, () => setLevel(level, frame, options))
    add({ ...level, leaves: set.leaves })
    const found = legibility(level, set)
    isMapTooSmall ||= found.isMapTooSmall
    for (const warning of [...found.warnings, ...level.warnings])
      warnings.push(named(level.title, index, warning))
  })
  if (more.pages.length > 0) chapters[levels.length].page = count + 1
  add({ title, revision, leaves: more.pages })
  parts.unshift({ title, revision, leaves: frontPages(book, chapters, frame) })
  const pages = numbered(parts, frame.em)
  return { pages, warnings: [...warnings, ...more.warnings], isMapTooSmall }
}

/** The map at true size, on a page just large enough. @throws SheetError if the map is empty. */
export function layOutMap(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
): Printout {
  const { map, warnings } = contentOf(rulesets, level, options)
  const { width, height } = grown(extentOf(map), MAP_MARGIN)
  const shapes = centredIn({ x: 0, y: 0, width, height }, map, 1)
  return { pages: [{ width, height, shapes }], warnings }
}

const named = (title: string, index: number, message: string) =>
  `${clipped(title.trim(), 60) || `Level ${index + 1}`}: ${message}`

/** Does some work on one of a campaign's levels, and says which if it is refused. */
function naming<Result>(title: string, index: number, work: () => Result): Result {
  try {
    return work()
  } catch (cause) {
    if (!(cause instanceof SheetError)) throw cause
    throw new SheetError(named(title, index, cause.message), { cause })
  }
}

function numbered(parts: readonly Part[], em: number): Page[] {
  const pages = parts.reduce((sum, { leaves }) => sum + leaves.length, 0)
  let page = 0
  return parts.flatMap(({ title, revision, leaves }) =>
    leaves.map(({ hasMasthead, part, ...leaf }) => {
      const { inside } = frameOf(leaf, em)
      const folio = { page: ++page, pages, revision }
      const head = hasMasthead ? [] : runningHead({ title, part }, folio, inside.width, em)
      const top = placed([...head, ...drawFolio(folio, inside.width, em)], inside)
      return { ...leaf, shapes: top.concat(leaf.shapes) }
    }),
  )
}

function contentOf(rulesets: Rulesets<Printable>, level: AnyLevel, options: PrintOptions): Content {
  const ruleset = rulesets[level.ruleset]
  if (level.map.sections.length === 0) {
    const { section } = ruleset.words
    throw new SheetError(`The map is empty, so there is nothing to print. Add a ${section} first.`)
  }
  const sparesInk = options.lowInk && lookOf(level.map) === 'deck'
  const own = ruleset.printing.content(sparesInk ? withLook(level, 'blueprint') : level, options)
  return {
    ...own,
    title: level.title.trim(),
    briefing: level.briefing?.trim() ? [[{ text: level.briefing.trim() }]] : [],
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
function extrasTitle(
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
