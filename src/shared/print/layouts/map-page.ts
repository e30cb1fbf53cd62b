// The page with the map. Text goes at its foot, and in a column beside the map if that lets it be larger.
import { placed } from '../../drawing/shapes'
import type { Content, Topic } from '../content'
import type { Frame, Leaf } from '../frame'
import { GUTTER, LEAST_COLUMN } from '../text/flow'
import { legendStrip } from '../text/legend'
import { packer } from '../text/packing'
import { withNotes, type Start } from '../text/text-pages'
import { ALIKE, drawFitted, fitIn, type Fit } from './map-fit'

/** The widths at which to try text beside the map, in multiples of its size. */
const SIDES = [0, LEAST_COLUMN, LEAST_COLUMN * 1.3, 2 * LEAST_COLUMN + GUTTER]
/** Text goes beside the map only if that makes the map this much larger. */
const WORTHWHILE = 1.035

export interface MapPage extends Fit {
  /** The depth that is left empty in the column beside the map. */
  spareBeside: number
  draw(): Leaf
}

/** Gives the page with the topics from one place in the list up to another, if they leave the map's text `least` or larger. */
export function mapPager(
  content: Content,
  topics: readonly Topic[],
  { leaf, area }: Start,
  frame: Frame,
  em: number,
  least = 0,
): (from: number, to: number) => MapPage | undefined {
  const packFoot = packer(topics, area, em)
  const indentOf = (side: number) => side && (side + GUTTER) * em
  const fitAtMost = (side: number) =>
    fitIn({ ...area, width: area.width - indentOf(side) }, content, frame)
  const hopeful = SIDES.filter(
    (it) => !it || (it * em < area.width * 0.48 && fitAtMost(it).text >= least),
  )
  const sides = hopeful.map((side) => {
    const indent = indentOf(side)
    return {
      ceiling: fitAtMost(side),
      indent,
      pack: side ? packer(topics, { ...area, width: side * em }, em) : undefined,
      legend: legendStrip(
        frame.isLargePrint ? [] : content.legend,
        area.width - indent,
        Math.min(em, frame.em),
      ),
    }
  })

  function arranged(
    { indent, pack, legend }: (typeof sides)[number],
    from: number,
    split: number,
    to: number,
  ) {
    const [beside, foot] = [pack?.(from, split), packFoot(split, to)]
    /** What is left for the column at the side, and for the map. */
    const above = (footHeight: number) => {
      const depth = area.height - (footHeight && footHeight + em * 0.8)
      const height = depth - (legend.height && legend.height + em * 0.4)
      return { depth, room: { x: area.x + indent, y: area.y, width: area.width - indent, height } }
    }
    const most = above(foot.height)
    const spare = most.depth - (beside?.height ?? 0)
    if (most.room.height <= 0 || spare < 0) return undefined
    const fit = fitIn(most.room, content, frame)
    if (fit.text < least) return undefined

    function draw(): Leaf {
      const text = foot.draw(Math.min(spare, fit.spare))
      const { depth, room } = above(text.height)
      const { shapes, window } = drawFitted(room, content, frame)
      const rest = [
        placed(legend.shapes, { x: room.x, y: area.y + depth - legend.height }),
        beside
          ? withNotes(beside, { ...area, width: indent - GUTTER * em, height: depth }, em)
          : [],
        placed(text.shapes, { x: area.x, y: area.y + area.height - text.height }),
      ]
      return { ...leaf, window, shapes: leaf.shapes.concat(shapes, ...rest) }
    }
    return { ...fit, spareBeside: beside ? spare : 0, draw }
  }

  return (from, to) => {
    const plain = arranged(sides[0], from, from, to)
    const worthOf = (fit?: Fit) => (fit ? fit.text + fit.textUncropped : 0)
    let [best, worth] = [plain, worthOf(plain) * WORTHWHILE]
    for (const side of sides.slice(1)) {
      if (worthOf(side.ceiling) < worth) continue
      // Of those that are as good, the fullest column is the best.
      for (
        let split = from + 1;
        split <= to && side.pack!(from, split).height < Infinity;
        split++
      ) {
        const page = arranged(side, from, split, to)
        if (worthOf(page) * ALIKE > worth) [best, worth] = [page, Math.max(worth, worthOf(page))]
      }
    }
    return best
  }
}
