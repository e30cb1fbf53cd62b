// A level or a campaign on paper: what its ruleset has to say, handed to layouts that know no game.
import { grown } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { capitalised, clipped, counted, groupBy, listed, revisionOf, unique } from '../base/text'
import { lookOf, withLook } from '../drawing/look'
import { extentOf } from '../drawing/map-drawing'
import { paragraphsOf, plainTextOf } from '../drawing/markdown'
import { creditOf } from '../drawing/portraits/credit'
import { outlinePortraits, withoutOwnPortraits } from '../drawing/portraits/low-ink'
import { placed } from '../drawing/shapes'
import { writeLevel } from '../level/level-file'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { castOf, withoutCast } from './across-levels'
import { cardsIn, withEntries, type Content, type Topic } from './content'
import { cutOutPages, tooManyExtras } from './cut-outs/cut-outs'
import { frameOf, framesFor, type Leaf } from './frame'
import { coverPage, type Cover } from './layouts/cover'
import { contentsPages, notesPage, type Chapter } from './layouts/front-matter'
import { bookFrame, legibility, setLevel } from './layouts/level-pages'
import type { PrintOptions } from './options'
import {
  bodySizeOn,
  orientationsOf,
  SheetError,
  tooManyPages,
  type Page,
  type Printout,
} from './paper'
import { asPrinted } from './printed-map'
import type { Printable } from './printing'
import { referencePages } from './reference'
import { storyTopics } from './story'
import { stacked, textRows } from './text/lines'
import { drawFolio, runningHead } from './text/masthead'
import { castPages } from './text/text-pages'

interface Campaign {
  title: string
  author?: string
  briefing?: string
  levels: AnyLevel[]
}

/** A run of pages with one title at their head. */
interface Part {
  title: string
  revision?: string
  leaves: Leaf[]
}

const MAP_MARGIN = 10
const CREDIT_SIZE = 2.8

/** @throws SheetError if the map is empty, or the printout runs past the limit on pages. */
export function layOutSheet(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
): Printout {
  const content = contentOf(rulesets, level, options)
  const set = setLevel(content, framesFor(options), options)
  const { warnings, isMapTooSmall } = legibility(content, set, options)
  const more = extraPages(rulesets, [level], options)
  const all = [...set.leaves, ...more.pages]
  if (all.length > LIMITS.pages) throw tooManyPages('Choose larger paper, or another layout.')
  return {
    pages: numbered([{ ...content, leaves: all }], set.frame.em).map(inked(options)),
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
  campaign: Campaign,
  options: PrintOptions,
): Printout {
  const title = campaign.title.trim()
  const whole = campaign.levels.map((level, index) => {
    const own = naming(level.title, index, () => contentOf(rulesets, level, options, title))
    return { ...own, number: level.number ?? index + 1 }
  })
  if (whole.length === 0)
    throw new SheetError('The campaign has no levels, so there is nothing to print.')
  const frame = bookFrame(whole, options)
  const cover = coverOf(rulesets, campaign, whole, options)
  const cast = castOf(whole)
  const castTitle = capitalised(listed(cast.map(({ heading }) => heading.toLowerCase())))
  const more = extraPages(rulesets, campaign.levels, options)

  const chapters = whole.map(({ number, title }, index): Chapter => {
    const summary = plainTextOf(campaign.levels[index].briefing)
    return { number, title, summary, page: 0 }
  })
  const [first, last] = [
    castTitle,
    more.pages.length > 0 ? extrasTitle(rulesets, campaign.levels, options) : '',
  ].map((title): Chapter => ({ title, page: 0 }))
  const front = {
    briefing: paragraphsOf(campaign.briefing),
    credits: creditOf(cover.faces.flatMap(({ shapes }) => shapes)),
  }
  const listedChapters = [
    ...(first.title ? [first] : []),
    ...chapters,
    ...(last.title ? [last] : []),
  ]
  const frontPages = () => [coverPage(cover, frame), ...contentsPages(front, listedChapters, frame)]

  const marks = whole.map((level) => level.revision)
  const revision =
    marks[0] && revisionOf(JSON.stringify([title, cover.author, front.briefing, marks]))
  const parts: Part[] = []
  const warnings: string[] = []
  let count = frontPages().length
  let isMapTooSmall = false
  const add = (chapter: Chapter | undefined, part: Part) => {
    if (chapter) chapter.page = count + 1
    parts.push(part)
    count += part.leaves.length
    if (count > LIMITS.pages) throw tooManyPages('Choose another layout, or print level by level.')
  }
  add(first, { title, revision, leaves: castPages(castTitle, cast, frame) })
  whole.forEach((own, index) => {
    const level = withoutCast(own, cast, first.page)
    const set = naming(level.title, index, () => setLevel(level, [frame], options))
    // A spread must start on a left-hand page, an even one.
    if (set.isSpread && count % 2 === 0)
      add(undefined, { title, revision, leaves: [notesPage(frame)] })
    add(chapters[index], { ...level, leaves: set.leaves })
    const found = legibility(level, set, options)
    isMapTooSmall ||= found.isMapTooSmall
    for (const warning of [...found.warnings, ...level.warnings])
      warnings.push(named(level.title, index, warning))
  })
  add(last, { title, revision, leaves: more.pages })
  parts.unshift({ title, revision, leaves: frontPages() })
  const pages = numbered(parts, frame.em).map(inked(options))
  return { pages, warnings: [...warnings, ...more.warnings], isMapTooSmall }
}

/** Its art is the level with the most sections, as a deck even if that is printed as a diagram. */
function coverOf(
  rulesets: Rulesets<Printable>,
  { title, author, levels }: Campaign,
  contents: readonly Content[],
  options: PrintOptions,
): Cover {
  const largest = levels.reduce((most, it) =>
    it.map.sections.length > most.map.sections.length ? it : most,
  )
  const art =
    lookOf(largest.map) === 'diagram'
      ? contentOf(rulesets, withLook(largest, 'deck'), options)
      : contents[levels.indexOf(largest)]
  const authors = author?.trim() || listed(unique(levels.flatMap((it) => it.author?.trim() || [])))
  const games = unique(levels.map(({ ruleset }) => rulesets[ruleset].name))
  const cards = groupBy(cardsIn(contents.flatMap(({ topics }) => topics)), ({ name }) => name)
  return {
    title: title.trim(),
    kind: `A campaign for ${listed(games)}`,
    author: authors && `by ${authors}`,
    art,
    faces: [...cards.values()].flatMap(([{ portrait }]) => portrait ?? []),
  }
}

/** The map at true size, on a page just large enough. @throws SheetError if the map is empty. */
export function layOutMap(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
): Printout {
  const { deck, map, warnings } = contentOf(rulesets, level, options)
  const figures = [...deck, ...map]
  const { x, y, width, height } = grown(extentOf(figures), MAP_MARGIN)
  const shapes = placed(
    figures.flatMap(({ shapes }) => shapes),
    { x: -x, y: -y },
  )
  const credit = stacked([
    ...textRows([{ text: creditOf(shapes) }], width - MAP_MARGIN, CREDIT_SIZE),
  ])
  shapes.push(...placed(credit.shapes, { x: MAP_MARGIN / 2, y: height - credit.height - 1 }))
  return { pages: [{ width, height, shapes }].map(inked(options)), warnings }
}

const inked =
  ({ lowInk }: PrintOptions) =>
  (page: Page): Page => {
    if (!lowInk) return page
    const window = page.window && { ...page.window, shapes: outlinePortraits(page.window.shapes) }
    return { ...page, shapes: outlinePortraits(page.shapes), window }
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
    leaves.map(({ head, part, ...leaf }) => {
      const { inside } = frameOf(leaf, em)
      // A cover counts as a page, but does not say so.
      const folio = { page: ++page, pages: head === 'cover' ? 1 : pages, revision }
      const top = head ? [] : runningHead({ title, part }, folio, inside.width, em)
      const number = drawFolio(folio, inside.width, head ? inside.height - em * 0.2 : em * 1.15, em)
      return { ...leaf, shapes: placed([...top, ...number], inside).concat(leaf.shapes) }
    }),
  )
}

function contentOf(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
  campaign = '',
): Content {
  const ruleset = rulesets[level.ruleset]
  if (level.map.sections.length === 0) {
    const { section } = ruleset.words
    throw new SheetError(`The map is empty, so there is nothing to print. Add a ${section} first.`)
  }
  const printed = asPrinted(level, options)
  const own = ruleset.printing.content(
    options.lowInk ? withoutOwnPortraits(printed.level) : printed.level,
    options,
  )
  const { rules, endings } = storyTopics(level)
  const [objective, ...rest] = own.topics
  const isSecret = options.secretsApart && withEntries(own.secrets).length > 0
  const portraits = cardsIn([...own.topics, ...own.secrets]).flatMap((it) => it.portrait ?? [])
  const author = level.author?.trim()
  return {
    ...own,
    title: level.title.trim(),
    number: level.number,
    byline: [
      [campaign, own.party].filter(Boolean).join(' · '),
      author ? `by ${author}` : '',
    ].filter(Boolean),
    briefing: paragraphsOf(level.briefing),
    credits: creditOf([...own.map, ...portraits].flatMap(({ shapes }) => shapes)),
    topics: withEndings([objective, rules, ...rest], isSecret ? [] : endings),
    secrets: [...own.secrets, ...(isSecret ? endings : [])],
    revision: options.revision ? revisionOf(writeLevel(rulesets, level)) : undefined,
    warnings: [...own.warnings, ...printed.warnings, ...designWarnings(ruleset, level)],
  }
}

/** They follow the rest of the words, and leave the foot of the page to the cast and the cards. */
function withEndings(topics: Topic[], endings: Topic[]): Topic[] {
  const at = topics.findIndex((topic) => topic.isCast || cardsIn([topic]).length > 0)
  return topics.toSpliced(at < 0 ? topics.length : at, 0, ...endings)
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
  const printed = options.lowInk ? levels.map(withoutOwnPortraits) : levels
  const games = unique(levels.map(({ ruleset }) => ruleset)).map(
    (id) => [rulesets[id].printing, printed.filter(({ ruleset }) => ruleset === id)] as const,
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
    .flatMap((reference) => referencePages(reference, frameOf(size, em, largePrint)))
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
