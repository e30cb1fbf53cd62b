// A level or a campaign on paper: what its ruleset has to say, handed to layouts that know no game.
import { centreOf, grown, type Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { unique } from '../base/lists'
import { capitalised, listed, revisionOf } from '../base/text'
import { extentOf } from '../drawing/map-drawing'
import { creditOf } from '../drawing/portraits/credit'
import { outlinePortraits, withoutOwnPortraits } from '../drawing/portraits/low-ink'
import { placed } from '../drawing/shapes'
import { writeLevel } from '../level/level-file'
import type { AnyLevel, Rulesets } from '../level/ruleset'
import { bookOf, setBook, type Campaign } from './book'
import { cardPages } from './cut-outs/card-pages'
import { standeeSheet } from './cut-outs/standees'
import { cutOutPages, tooManyExtras } from './cut-outs/cut-outs'
import { frameOf, framesFor, type Part } from './frame'
import { legibility, setLevel } from './layouts/level-pages'
import { contentOf, type Place } from './level-content'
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
import { stacked, textRows } from './text/lines'
import { drawFolio, runningHead } from './text/masthead'

const MAP_MARGIN = 10
const CREDIT_SIZE = 2.8

/** @throws SheetError if the map is empty, or the printout runs past the limit on pages. */
export function layOutSheet(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
  place?: Place,
): Printout {
  if (options.layout === 'cards') return layOutCards(rulesets, level.title, [level], options)
  const content = contentOf(rulesets, level, options, place)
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
  if (options.layout === 'cards')
    return layOutCards(rulesets, campaign.title, campaign.levels, options)
  const book = bookOf(rulesets, campaign, options)
  const more = extraPages(rulesets, campaign.levels, options)
  const extras = { title: extrasTitle(rulesets, campaign.levels, options), leaves: more.pages }
  const { parts, em, warnings, isMapTooSmall } = setBook(book, extras, options)
  const pages = numbered(parts, em).map(inked(options))
  return { pages, warnings: [...warnings, ...more.warnings], isMapTooSmall }
}

/** Every card, and any other extras, with no map. @throws SheetError if there is nothing to print. */
function layOutCards(
  rulesets: Rulesets<Printable>,
  title: string,
  levels: readonly AnyLevel[],
  options: PrintOptions,
): Printout {
  const { pages: leaves, warnings } = extraPages(rulesets, levels, options)
  if (leaves.length === 0) throw new SheetError(warnings.at(0) ?? 'There are no cards to print.')
  const em = bodySizeOn(options.paper, options.largePrint)
  const revision = options.revision
    ? revisionOf(levels.map((it) => writeLevel(rulesets, it)).join())
    : undefined
  const pages = numbered([{ title: title.trim(), revision, leaves }], em)
  return { pages: pages.map(inked(options)), warnings }
}

/**
 * The map at true size, on a page just large enough, and the point of the map that is in its `middle`.
 * @throws SheetError if the map is empty.
 */
export function layOutMap(
  rulesets: Rulesets<Printable>,
  level: AnyLevel,
  options: PrintOptions,
): Printout & { middle: Point } {
  const { deck, map, warnings } = contentOf(rulesets, level, options)
  const figures = [...deck, ...map]
  const extent = grown(extentOf(figures), MAP_MARGIN)
  const { x, y, width, height } = extent
  const shapes = placed(
    figures.flatMap(({ shapes }) => shapes),
    { x: -x, y: -y },
  )
  const credit = stacked([
    ...textRows([{ text: creditOf(shapes) }], width - MAP_MARGIN, CREDIT_SIZE),
  ])
  shapes.push(...placed(credit.shapes, { x: MAP_MARGIN / 2, y: height - credit.height - 1 }))
  return {
    pages: [{ width, height, shapes }].map(inked(options)),
    warnings,
    middle: centreOf(extent),
  }
}

const inked =
  ({ lowInk }: PrintOptions) =>
  (page: Page): Page => {
    if (!lowInk) return page
    const window = page.window && { ...page.window, shapes: outlinePortraits(page.window.shapes) }
    return { ...page, shapes: outlinePortraits(page.shapes), window }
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

// What goes in the box besides the maps: a rules reference, tokens, standees and cards.
/**
 * Those to be cut up come last, unless the cards are the whole point.
 * @throws SheetError past the limit on pages.
 */
export function extraPages(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  options: PrintOptions,
): Printout {
  const { paper, largePrint, rules, tokens, standees, heroCards } = options
  const isOfCards = options.layout === 'cards'
  const [size] = orientationsOf(paper)
  const em = bodySizeOn(paper, largePrint)
  const printed = options.lowInk ? levels.map(withoutOwnPortraits) : levels
  const games = unique(levels.map(({ ruleset }) => ruleset)).map(
    (id) => [rulesets[id].printing, printed.filter(({ ruleset }) => ruleset === id)] as const,
  )

  const cutOuts = games.flatMap(([printing, own]) => {
    const sheets = tokens || standees ? printing.tokens(own) : []
    const pieces = sheets.flatMap((it) => it.pieces)
    return [...(tokens ? sheets : []), ...(standees ? [standeeSheet(pieces)] : [])]
  })
  const faces = games
    .flatMap(([printing, own]) => (isOfCards || heroCards ? printing.cards(own) : []))
    .flatMap((deck) => (isOfCards || !deck.isOfEnemies ? deck.faces : []))
  const names = unique(games.map(([printing]) => printing.names.cards))
  const cards = cardPages(isOfCards ? 'Cards' : capitalised(listed(names)), faces, options)
  const cutPages = cutOutPages(cutOuts, size, em)
  const references = games.flatMap(([printing, own]) => [
    ...((!isOfCards && printing.appendices?.(own, options)) || []),
    ...(rules ? printing.references(own, options) : []),
  ])
  const others = references
    .flatMap((reference) => referencePages(reference, frameOf(size, em, largePrint)))
    .concat(cutPages)
  const pages = isOfCards ? [...cards, ...others] : [...others, ...cards]
  if (pages.length > LIMITS.pages) throw tooManyExtras()
  return { pages, warnings: games.flatMap(([printing, own]) => printing.lacking(own, options)) }
}

/** Their line in a book's contents. */
function extrasTitle(
  rulesets: Rulesets<Printable>,
  levels: readonly AnyLevel[],
  { rules, tokens, standees, heroCards }: PrintOptions,
): string {
  const printings = unique(levels.map(({ ruleset }) => rulesets[ruleset].printing))
  const parts = [
    printings.some(({ appendices }) => appendices) && 'tables',
    rules && 'rules reference',
    ...printings.flatMap(({ names }) => [
      tokens && names.tokens,
      standees && 'standees',
      heroCards && names.cards,
    ]),
  ]
  return capitalised(listed(unique(parts.filter((part) => part !== false))))
}
