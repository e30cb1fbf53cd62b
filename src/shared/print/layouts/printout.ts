// Whole printouts, for any ruleset: a level, a campaign, or a map alone.
import { grown } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { clipped } from '../../base/text'
import { extentOf } from '../../drawing/map-drawing'
import type { Content } from '../content'
import { centredIn, frameOf, type Leaf } from '../frame'
import type { PrintOptions } from '../options'
import { SheetError, tooManyPages, type Page, type Printout } from '../paper'
import { placed } from '../place'
import { drawFolio, runningHead } from '../text/masthead'
import { frontPages, notesPage, type Chapter } from './front-matter'
import { bookFrame, legibility, setLevel, turnedToSuit } from './level-pages'
import { revisionOf } from './revision'

/** Pages for the end of a printout, each with room left for a running head. */
type Extras = () => Printout

/** A run of pages with one title at their head. */
interface Part {
  title: string
  revision?: string
  leaves: Leaf[]
}

const MAP_MARGIN = 10

/** @throws SheetError past the limit on pages. */
export function layOutLevel(content: Content, options: PrintOptions, extras: Extras): Printout {
  const set = turnedToSuit(content, options)
  const { warnings, isMapTooSmall } = legibility(content, set)
  const more = extras()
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
 * @throws SheetError if there are no levels, or past the limit on pages.
 */
export function layOutBook(
  book: { title: string; briefing: string; extrasTitle: string; levels: readonly Content[] },
  options: PrintOptions,
  extras: Extras,
): Printout {
  const { title, levels } = book
  if (levels.length === 0)
    throw new SheetError('The campaign has no levels, so there is nothing to print.')
  const frame = bookFrame(levels, options)
  const more = extras()
  const chapters: Chapter[] = levels.map((level, index) => ({
    number: index + 1,
    title: level.title,
    page: 0,
  }))
  if (more.pages.length > 0) chapters.push({ title: book.extrasTitle, page: 0 })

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

/** The map at true size, on a page just large enough. */
export function layOutMapAlone({ map, warnings }: Pick<Content, 'map' | 'warnings'>): Printout {
  const { width, height } = grown(extentOf(map), MAP_MARGIN)
  const shapes = centredIn({ x: 0, y: 0, width, height }, map, 1)
  return { pages: [{ width, height, shapes }], warnings }
}

const named = (title: string, index: number, message: string) =>
  `${clipped(title.trim(), 60) || `Level ${index + 1}`}: ${message}`

/** Does some work on one of a campaign's levels, and says which if it is refused. */
export function naming<Result>(title: string, index: number, work: () => Result): Result {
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
