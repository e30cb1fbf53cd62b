// One level in the chosen layout: which way up it goes, and whether its map can be read.
import { listed } from '../../base/text'
import { extentOf } from '../../drawing/map-drawing'
import { placed } from '../../drawing/shapes'
import type { Content } from '../content'
import { centredIn, framesFor, scaleToFit, smallestText, type Frame, type Leaf } from '../frame'
import { sharesPage, type PrintOptions } from '../options'
import { LEAST_TEXT, PAPERS, POINT, type Paper } from '../paper'
import { legendStrip, legendTopic } from '../text/legend'
import { masthead } from '../text/masthead'
import { facingPages, secretPages } from '../text/text-pages'
import { tablePages } from '../tiling/map-table'
import { planSheet, sheetPages } from './map-sheet'

/** Below this, text is not large print. */
const LEAST_LARGE_TEXT = 12 * POINT
/** A map may be this much smaller than it could be, if that saves a page. */
const NEARLY_AS_LARGE = 0.85
/** Text that fills less of a page than this looks like an accident. */
const STRAY_LINES = 1 / 3
const LARGER: Record<Paper, Paper[]> = {
  a4: ['a3', 'a2'],
  a3: ['a2'],
  a2: [],
  letter: ['tabloid', 'a2'],
  tabloid: ['a2'],
}

const leastText = ({ largePrint }: PrintOptions) => (largePrint ? LEAST_LARGE_TEXT : LEAST_TEXT)
const isUpright = ({ size }: Frame) => size.width < size.height

/** The size at which the map's smallest text is printed. */
function mapTextSize(content: Content, frame: Frame, options: PrintOptions): number {
  if (options.layout === 'table') return smallestText(content.map)
  const { scale } = sharesPage(options)
    ? planSheet(content, frame)
    : planSpread(content, frame, options.largePrint)
  return smallestText(content.map) * scale
}

/** Each way up, the best for the least legible of the maps first. */
function rankedFrames(levels: readonly Content[], options: PrintOptions) {
  return framesFor(options)
    .map((frame) => ({
      frame,
      textSize: Math.min(...levels.map((level) => mapTextSize(level, frame, options))),
    }))
    .sort((a, b) => b.textSize - a.textSize)
}

/** A book stands upright, unless that would make a map hard to read. */
export function bookFrame(levels: readonly Content[], options: PrintOptions): Frame {
  const ranked = rankedFrames(levels, options)
  const upright = ranked.find(
    ({ frame, textSize }) => isUpright(frame) && textSize >= leastText(options),
  )
  return (upright ?? ranked[0]).frame
}

/** A level's pages, and the frame and options that it was set with. */
interface SetLevel {
  leaves: Leaf[]
  frame: Frame
  options: PrintOptions
}

/** @throws SheetError */
export function setLevel(content: Content, frame: Frame, options: PrintOptions): SetLevel {
  const set = (pages: Leaf[], layout = options.layout) => ({
    leaves: [...pages, ...secretPages(content, frame)],
    frame,
    options: { ...options, layout },
  })
  if (options.layout === 'table') return set(tablePages(content, frame, options))
  if (!sharesPage(options)) return set(spreadPages(content, frame, options.largePrint))
  const { leaves, spill } = sheetPages(content, frame)
  if (leaves.length !== 2 || spill >= STRAY_LINES) return set(leaves)
  // The second page is spent anyway, so it takes all the text, and the map has the first.
  const spread = spreadPages(content, frame, false)
  return spread.length === 2 ? set(spread, 'book') : set(leaves)
}

/**
 * A level by itself, turned to suit its map.
 * @throws SheetError
 */
export function turnedToSuit(content: Content, options: PrintOptions): SetLevel {
  const [best, other] = rankedFrames([content], options)
  const set = setLevel(content, best.frame, options)
  const least = Math.max(LEAST_TEXT, best.textSize * NEARLY_AS_LARGE)
  if (sharesPage(options) && set.leaves.length > 1 && other && other.textSize >= least) {
    const turned = setLevel(content, other.frame, options)
    if (turned.leaves.length < set.leaves.length) return turned
  }
  if (set.options.layout === options.layout) return set
  // With a page to itself, the map may be larger the other way up.
  const spread = turnedToSuit(content, set.options)
  return spread.leaves.length > set.leaves.length ? set : spread
}

export function legibility(content: Content, { frame, options }: SetLevel) {
  const size = mapTextSize(content, frame, options)
  const wanted = leastText(options)
  if (size >= wanted || options.layout === 'table') return { warnings: [], isMapTooSmall: false }

  const mends = (change: Partial<PrintOptions>) =>
    rankedFrames([content], { ...options, ...change })[0].textSize >= wanted
  const larger = LARGER[options.paper].find((paper) => mends({ paper }))
  const otherWay = isUpright(frame) ? 'landscape' : 'portrait'
  const choices = [
    mends({ orientation: otherWay }) && otherWay,
    sharesPage(options) && mends({ layout: 'book' }) && 'the book layout',
    larger && `${PAPERS[larger].name} paper`,
    'the table layout, which prints the map at true size over several pages',
  ].filter((choice) => typeof choice === 'string')

  const points = Math.floor((size / POINT) * 10) / 10
  const isMapTooSmall = size < LEAST_TEXT
  const fault = `On ${PAPERS[options.paper].name} the map's smallest text is ${points < 1 ? 'under 1' : points} pt, and ${isMapTooSmall ? 'under 7 pt is hard to read' : 'large print needs 12 pt'}.`
  return { warnings: [`${fault} Choose ${listed(choices, 'or')}.`], isMapTooSmall }
}

// The `book` layout: the map on a page of its own, and the text on the page that faces it.
/** In large print the legend would crowd the map, so it goes with the text. */
function planSpread(content: Content, { em, inside }: Frame, largePrint: boolean) {
  const head = masthead({ ...content, briefing: [] }, inside.width, em)
  const legend = legendStrip(largePrint ? [] : content.legend, inside.width, em)
  const area = {
    ...inside,
    y: inside.y + head.row.height + em * 0.6,
    height: inside.height - head.row.height - legend.height - em * (largePrint ? 0.6 : 1.4),
  }
  return { head, legend, area, scale: scaleToFit(extentOf(content.map), area) }
}

/** @throws SheetError */
function spreadPages(content: Content, frame: Frame, largePrint: boolean): Leaf[] {
  const { size, inside } = frame
  const { head, legend, area, scale } = planSpread(content, frame, largePrint)
  const shapes = placed(head.row.shapes, inside).concat(
    centredIn(area, content.map, scale),
    placed(legend.shapes, { x: inside.x, y: inside.y + inside.height - legend.height }),
  )
  const last = [...(largePrint ? [legendTopic(content.legend)] : []), ...head.leftOver]
  return [{ ...size, shapes, hasMasthead: true }, ...facingPages(content, last, frame, largePrint)]
}
