// A campaign as one book: a cover, contents, the cast, each level, and then any extras.
import { LIMITS } from '../base/limits'
import { groupBy, unique } from '../base/lists'
import { capitalised, clipped, listed, revisionOf } from '../base/text'
import { lookOf, withLook } from '../drawing/look'
import { paragraphsOf } from '../drawing/text/markdown'
import { creditOf } from '../drawing/portraits/credit'
import type { Span } from '../drawing/shapes'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { castOf, withoutCast } from './across-levels'
import { portraitsIn, type Content } from './content'
import type { Leaf, Part } from './frame'
import { coverPage, type Cover } from './layouts/cover'
import { contentsPages, notesPage, type Chapter } from './layouts/front-matter'
import { bookFrame, legibility, setLevel } from './layouts/level-pages'
import { contentOf } from './level-content'
import type { PrintOptions } from './options'
import { SheetError, tooManyPages } from './paper'
import type { Printable } from './printing'
import { castPages } from './text/text-pages'

export interface Campaign {
  title: string
  author?: string
  briefing?: string
  levels: AnyLevel[]
}

interface Book {
  cover: Cover
  briefing: Span[][]
  levels: Content[]
}

/** @throws SheetError if there are no levels, or one's map is empty. */
export function bookOf(
  rulesets: Rulesets<Printable>,
  campaign: Campaign,
  options: PrintOptions,
): Book {
  if (campaign.levels.length === 0)
    throw new SheetError('The campaign has no levels, so there is nothing to print.')
  const levels = campaign.levels.map((level, index) => {
    const place = { campaign: campaign.title, number: index + 1 }
    return naming(level.title, index, () => contentOf(rulesets, level, options, place))
  })
  const cover = coverOf(rulesets, campaign, levels, options)
  return { cover, briefing: paragraphsOf(campaign.briefing), levels }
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
  const faces = portraitsIn(contents.flatMap(({ topics }) => topics))
  return {
    title: title.trim(),
    kind: `A campaign for ${listed(games)}`,
    author: authors && `by ${authors}`,
    art,
    faces: [...groupBy(faces, (it) => JSON.stringify(it)).values()].map(([first]) => first),
  }
}

/** @throws SheetError past the limit on pages. */
export function setBook(
  { cover, briefing, levels }: Book,
  extras: { title: string; leaves: Leaf[] },
  options: PrintOptions,
) {
  const frame = bookFrame(levels, options)
  const marks = levels.map((level) => level.revision)
  const revision =
    marks[0] && revisionOf(JSON.stringify([cover.title, cover.author, briefing, marks]))
  const ownPart = (leaves: Leaf[]): Part => ({ title: cover.title, revision, leaves })

  const cast = castOf(levels)
  const castTitle = capitalised(listed(cast.map(({ heading }) => heading.toLowerCase())))
  const [before, after] = [castTitle, extras.title].map((title): Chapter => ({ title, page: 0 }))
  const chapters = levels.map(({ number, title, briefing: [opening = []] }): Chapter => {
    return { number, title, summary: opening.map(({ text }) => text).join(''), page: 0 }
  })
  const contents = [
    ...(cast.length > 0 ? [before] : []),
    ...chapters,
    ...(extras.leaves.length > 0 ? [after] : []),
  ]
  const credits = creditOf(cover.faces.flatMap(({ shapes }) => shapes))
  const frontPages = () => contentsPages({ briefing, credits }, contents, frame)

  const parts: Part[] = []
  const warnings: string[] = []
  let count = 1 + frontPages().length
  let isMapTooSmall = false
  /** Gives the number of its first page. */
  const add = (part: Part) => {
    parts.push(part)
    count += part.leaves.length
    if (count > LIMITS.pages) throw tooManyPages('Choose another layout, or print level by level.')
    return count - part.leaves.length + 1
  }
  before.page = add(ownPart(castPages(castTitle, cast, frame)))
  levels.forEach((whole, index) => {
    const level = withoutCast(whole, cast, before.page)
    const set = naming(level.title, index, () => setLevel(level, [frame], options))
    // A spread must start on a left-hand page, an even one.
    if (set.isSpread && count % 2 === 0) add(ownPart([notesPage(frame)]))
    chapters[index].page = add({ ...level, leaves: set.leaves })
    const found = legibility(level, set, options)
    isMapTooSmall ||= found.isMapTooSmall
    for (const warning of [...found.warnings, ...level.warnings])
      warnings.push(named(level.title, index, warning))
  })
  after.page = add(ownPart(extras.leaves))
  parts.unshift(ownPart([coverPage(cover, frame), ...frontPages()]))
  return { parts, em: frame.em, warnings, isMapTooSmall }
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
