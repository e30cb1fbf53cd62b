// One level on one page if it can be, or else on two that face each other. Of the ways that fit, the
// best is the one whose smallest text, on the map or off it, is the largest.
import { memoize } from '../../base/memoize'
import { listed } from '../../base/text'
import type { Content } from '../content'
import { framesFor, type Frame, type Leaf } from '../frame'
import { sharesPage, type PrintOptions } from '../options'
import { LEAST_TEXT, PAPERS, POINT, type Paper } from '../paper'
import { SMALL } from '../text/lines'
import { packer } from '../text/packing'
import {
  opening,
  plainStart,
  secretPages,
  textPages,
  textSizes,
  topicsOf,
  withNotes,
  withShapes,
} from '../text/text-pages'
import { tablePages } from '../tiling/map-table'
import { ALIKE, EASY_TEXT, fitIn, leastTextOn } from './map-fit'
import { mapPager, type MapPage } from './map-page'

/** To save a page, a map may shrink to this share of the size that it would have in half of one. */
const SMALLEST = 0.7
/** A map that is too small to read, even on a page of its own, may shrink to this share of that. */
const NEARLY_AS_LARGE = 0.85
/** On a spread, a map that is easy to read may shrink to this share, so that the text need not. */
const FOR_THE_TEXT = 0.9
const LARGER: Record<Paper, Paper[]> = {
  a4: ['a3', 'a2'],
  a3: ['a2'],
  a2: [],
  letter: ['tabloid', 'a2'],
  tabloid: ['a2'],
}

/** A level's pages, and how large its map's smallest text is on them. */
export interface SetLevel {
  leaves: Leaf[]
  frame: Frame
  mapText: number
  /** The map and the text are on different pages, which should face each other. */
  isSpread: boolean
}

interface Plan {
  map: MapPage
  em: number
  pages: number
  draw(): Leaf[]
}

const smallestOf = ({ map, em }: Pick<Plan, 'map' | 'em'>) =>
  Math.min(em * SMALL, map.textUncropped)

const mapAlone = (content: Content, frame: Frame): MapPage =>
  mapPager(content, [], plainStart(frame), frame, textSizes(frame).at(-1)!)(0, 0)!

/** The size of the map's smallest text, if it had a page to itself. */
const mapTextAtMost = (content: Content, frame: Frame) => mapAlone(content, frame).text

function leastMapText(content: Content, frame: Frame): number {
  const [most, legible] = [mapTextAtMost(content, frame), leastTextOn(frame)]
  if (most < LEAST_TEXT) return most * NEARLY_AS_LARGE
  const half = fitIn({ ...frame.inside, height: frame.inside.height / 2 }, content, frame)
  return Math.min(most, Math.max(legible, half.textUncropped * SMALLEST))
}

/** The text is made smaller only for as long as the map gains by it. The sizes run from large to small. */
function bestOf(sizes: readonly number[], planAt: (em: number) => Plan | undefined) {
  // The smallest text says whether there is a way at all, and how large the map can be.
  let best = planAt(sizes[sizes.length - 1])
  if (!best) return undefined
  const most = best.map.textUncropped
  const enough = best.pages > 1 ? Math.max(EASY_TEXT, most * FOR_THE_TEXT) : Infinity
  let [tooLarge, good] = [-1, sizes.length - 1]
  while (good - tooLarge > 1) {
    // On a spread the largest is usually good, so it is tried first.
    const at = tooLarge < 0 && best.pages > 1 ? 0 : Math.floor((tooLarge + good) / 2)
    const plan = planAt(sizes[at])
    const text = plan?.map.textUncropped ?? 0
    if (plan && (text >= enough || smallestOf(plan) * ALIKE >= smallestOf(best))) best = plan
    if (plan && text * ALIKE >= Math.min(most, enough, plan.em * SMALL)) good = at
    else tooLarge = at
  }
  return best
}

function onePage(content: Content, frame: Frame): Plan | undefined {
  const [topics, least] = [topicsOf(content, frame), leastMapText(content, frame)]
  return bestOf(textSizes(frame), (em) => {
    const start = opening(content, frame, em)
    if (start.leftOver.length > 0) return undefined
    const map = mapPager(content, topics, start, frame, em, least)(0, topics.length)
    return map && { map, em, pages: 1, draw: () => [map.draw()] }
  })
}

/** The map's page takes as much of the text as leaves the two most evenly filled. */
function spread(content: Content, frame: Frame, isMapFirst: boolean): Plan | undefined {
  const least = leastMapText(content, frame)
  return bestOf(textSizes(frame, true), (em) => {
    const first = opening(content, frame, em)
    if (isMapFirst && first.leftOver.length > 0) return undefined
    const topics = [...first.leftOver, ...topicsOf(content, frame)]
    const [mapStart, textStart] = isMapFirst
      ? [first, plainStart(frame)]
      : [plainStart(frame), first]
    const mapWith = mapPager(content, topics, mapStart, frame, em, least)
    const pack = packer(topics, textStart.area, em)
    const count = topics.length

    const plans = topics.flatMap((_, at) => {
      const text = isMapFirst ? pack(at, count) : pack(0, at + 1)
      const map = text.height < Infinity && (isMapFirst ? mapWith(0, at) : mapWith(at + 1, count))
      if (!map) return []
      const draw = () => {
        const leaves = [map.draw(), withShapes(textStart, withNotes(text, textStart.area, em))]
        return isMapFirst ? leaves : leaves.reverse()
      }
      // Room round a map is wasted, but room under text serves for notes.
      const waste = Math.max(
        map.spare * 3,
        map.spareBeside * 2,
        textStart.area.height - text.height,
      )
      return [{ map, em, pages: 2, draw, waste }]
    })
    const largest = Math.max(...plans.map(({ map }) => map.textUncropped))
    const good = plans.filter(({ map }) => map.textUncropped * ALIKE >= largest)
    // A topic that takes no room from the map fills a gap on its page.
    const leavesGap = ({ map }: Plan, at: number) => {
      const fuller = good[isMapFirst ? at + 1 : at - 1]?.map
      return fuller && fuller.text >= map.text && fuller.spare >= map.spare - em
    }
    return good.filter((plan, at) => !leavesGap(plan, at)).sort((a, b) => a.waste - b.waste)[0]
  })
}

/**
 * For text that no spread can hold. The map comes as early as the briefing allows, and its page takes
 * whatever text it has room for.
 * @throws SheetError
 */
function manyPages(content: Content, frame: Frame): Plan {
  const { em } = frame
  const first = opening(content, frame, em)
  const topics = [...first.leftOver, ...topicsOf(content, frame)]
  const count = topics.length
  const planOf = (map: MapPage, text: Leaf[], place: number): Plan => {
    const draw = () => text.toSpliced(place, 0, map.draw())
    return { map, em, pages: text.length + 1, draw }
  }
  function fullest(map: MapPage, pageWith: (taken: number) => MapPage | undefined) {
    let taken = 0
    for (const { text } = map; taken + 1 < count - first.leftOver.length; taken++) {
      const fuller = pageWith(taken + 1)
      if (!fuller || fuller.text < text) break
      map = fuller
    }
    return { map, taken }
  }

  const least = leastMapText(content, frame)
  const opener = mapPager(content, topics, first, frame, em, least)
  const bare = first.leftOver.length === 0 && opener(0, 0)
  if (bare) {
    const { map, taken } = fullest(bare, (it) => opener(0, it))
    return planOf(map, textPages(topics.slice(taken), plainStart(frame), frame, []), 0)
  }
  const later = mapPager(content, topics, plainStart(frame), frame, em, least)
  const { map, taken } = fullest(mapAlone(content, frame), (it) => later(count - it, count))
  const text = textPages(topics.slice(0, count - taken), first, frame, [])
  return planOf(map, text, first.leftOver.length > 0 ? text.length : 1)
}

const onTwoOrMore = (content: Content, frame: Frame): Plan =>
  spread(content, frame, true) ?? spread(content, frame, false) ?? manyPages(content, frame)

/**
 * The level in the best of the frames: the one in which its map can be read, on the fewest pages.
 * @throws SheetError
 */
export function setLevel(
  content: Content,
  frames: readonly Frame[],
  options: PrintOptions,
): SetLevel {
  const set = (leaves: Leaf[], frame: Frame, mapText: number, isSpread = false) => ({
    leaves: [...leaves, ...secretPages(content, frame)],
    frame,
    mapText,
    isSpread,
  })
  if (options.layout === 'table')
    return set(tablePages(content, frames[0], options), frames[0], Infinity)

  const legibility = memoize((frame: Frame) =>
    Math.min(mapTextAtMost(content, frame), leastTextOn(frame)),
  )
  const best = Math.max(...frames.map(legibility))
  const suited = frames.filter((frame) => legibility(frame) >= best - 1e-6)
  const plansBy = (planIn: (content: Content, frame: Frame) => Plan | undefined) =>
    suited.flatMap((frame) => {
      const plan = planIn(content, frame)
      return plan ? [{ ...plan, frame }] : []
    })
  const single = sharesPage(options) ? plansBy(onePage) : []
  const worthOf = ({ map, em }: Plan) => map.textUncropped * Math.min(em, frames[0].em)
  const [{ draw, frame, map, pages }] = (single.length > 0 ? single : plansBy(onTwoOrMore)).sort(
    (a, b) => a.pages - b.pages || worthOf(b) - worthOf(a),
  )
  return set(draw(), frame, map.text, pages > 1)
}

/** A book stands upright, unless that would make a map hard to read. */
export function bookFrame(levels: readonly Content[], options: PrintOptions): Frame {
  const frames = framesFor(options)
  if (options.layout === 'table') return frames[0]
  const legibility = (frame: Frame) =>
    Math.min(leastTextOn(frame), ...levels.map((level) => mapTextAtMost(level, frame)))
  return frames.reduce((best, frame) => (legibility(frame) > legibility(best) ? frame : best))
}

export function legibility(content: Content, { frame, mapText }: SetLevel, options: PrintOptions) {
  const wanted = leastTextOn(frame)
  if (mapText >= wanted) return { warnings: [], isMapTooSmall: false }

  const mends = (change: Partial<PrintOptions>) =>
    framesFor({ ...options, ...change }).some((it) => mapTextAtMost(content, it) >= wanted)
  const larger = LARGER[options.paper].find((paper) => mends({ paper }))
  const otherWay = frame.size.width < frame.size.height ? 'landscape' : 'portrait'
  const choices = [
    mends({ orientation: otherWay }) && otherWay,
    larger && `${PAPERS[larger].name} paper`,
    'the table layout, which prints the map at true size over several pages',
  ].filter((choice) => typeof choice === 'string')

  const points = Math.floor((mapText / POINT) * 10) / 10
  const isMapTooSmall = mapText < LEAST_TEXT
  const fault = `On ${PAPERS[options.paper].name} the map's smallest text is ${points < 1 ? 'under 1' : points} pt, and ${isMapTooSmall ? 'under 7 pt is hard to read' : 'large print needs 12 pt'}.`
  return { warnings: [`${fault} Choose ${listed(choices, 'or')}.`], isMapTooSmall }
}
