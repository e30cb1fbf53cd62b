// The `sheet` layout: the map in the top two thirds of a page, and the text from there on.
import { extentOf } from '../drawing/map-drawing'
import type { Shape } from '../drawing/shapes'
import { centreOf, grown, type Rect } from '../map/geometry'
import type { Content } from './content'
import { flow } from './flow'
import { legendStrip } from './legend'
import { masthead, runningHead, runningHeadHeight } from './masthead'
import {
  bodySizeOn,
  LEAST_TEXT,
  MARGIN,
  orientationsOf,
  PAPERS,
  POINT,
  type Page,
  type Paper,
  type Printout,
  type Size,
} from './paper'
import { placed } from './place'

/** A map may be this much smaller than it could be, if that saves a page. */
const NEARLY_AS_LARGE = 0.85

/** @throws SheetError */
export function layOutMapSheet(content: Content, paper: Paper): Printout {
  const shapes = content.map.flatMap((figure) => figure.shapes)
  const smallestText = shapes.reduce(
    (least, shape) => (shape.kind === 'text' ? Math.min(least, shape.size) : least),
    Infinity,
  )
  const isLegible = ({ scale }: Plan) => smallestText * scale >= LEAST_TEXT

  const [best, other] = plansFor(content, paper)
  let pages = pagesOf(content, shapes, best)
  if (pages.length > 1 && isLegible(other) && other.scale >= best.scale * NEARLY_AS_LARGE) {
    const turned = pagesOf(content, shapes, other)
    if (turned.length < pages.length) pages = turned
  }
  if (isLegible(best)) return { pages, warnings: [] }

  const larger = (['a3', 'a2'] as const).find((it) => isLegible(plansFor(content, it)[0]))
  const points = Math.floor(((smallestText * best.scale) / POINT) * 10) / 10
  const hasPicture = shapes.some(({ kind }) => kind === 'picture')
  const tighten = `move the sections closer together${hasPicture ? ' and shrink the background picture' : ''}`
  const advice = larger
    ? `Choose ${PAPERS[larger].name} paper, or ${tighten}.`
    : `No paper is large enough: ${tighten}, or split the level in two.`
  const size = points < 1 ? 'under 1 pt' : `${points} pt`
  const fault = `On ${PAPERS[paper].name} the map's smallest text is ${size}, and under 7 pt is hard to read.`
  return { pages, warnings: [`${fault} ${advice}`] }
}

type Plan = ReturnType<typeof plan>

/** Both ways up, the one with the larger map first. */
function plansFor(content: Content, paper: Paper): Plan[] {
  return orientationsOf(paper)
    .map((size) => plan(content, size, bodySizeOn(paper)))
    .sort((a, b) => b.scale - a.scale)
}

function plan(content: Content, size: Size, em: number) {
  const inside = grown({ x: 0, y: 0, ...size }, -MARGIN)
  const head = masthead(content, inside.width, em)
  const legend = legendStrip(content.legend, inside.width, em)
  const extent = extentOf(content.map)
  const top = inside.y + head.row.height
  const lowest = (size.height * 2) / 3
  const besidesMap = legend.height + 3 * em
  // Nothing is gained past table size.
  const scale = Math.min(
    1,
    inside.width / extent.width,
    (lowest - top - besidesMap) / extent.height,
  )
  const highest = top + extent.height * scale + besidesMap
  return { size, em, inside, head, legend, extent, scale, top, lowest, highest }
}

/** Text starts two thirds down, or as little higher as saves a page beside a shallow map. */
function flowText(content: Content, { em, inside, head, lowest, highest }: Plan) {
  const below = (y: number): Rect => ({ ...inside, y, height: inside.y + inside.height - y })
  const later = below(inside.y + runningHeadHeight(em))
  const topics = [...content.topics, ...head.leftOver]
  const from = (y: number) => ({ y, ...flow(topics, { first: below(y), later }, em) })

  const usual = from(lowest)
  if (usual.pages.length === 1) return usual
  let best = from(highest)
  if (best.pages.length >= usual.pages.length) return usual
  if (best.pages.length > 1) return best
  for (let y = highest + em; y < lowest; y += em) {
    const lower = from(y)
    if (lower.pages.length === 1 && lower.splits <= best.splits) best = lower
  }
  return best
}

function pagesOf(content: Content, map: readonly Shape[], chosen: Plan): Page[] {
  const { size, em, inside, head, legend, extent, scale, top } = chosen
  const text = flowText(content, chosen)
  const legendTop = text.y - em - legend.height
  const centre = centreOf(extent)
  const offset = {
    x: size.width / 2 - centre.x * scale,
    y: (top + legendTop) / 2 - centre.y * scale,
  }
  const first = placed(head.row.shapes, inside).concat(
    placed(map, offset, scale),
    placed(legend.shapes, { x: inside.x, y: legendTop }),
  )
  const headOf = (index: number) =>
    placed(runningHead(content.title, [index + 1, text.pages.length], inside.width, em), inside)
  return text.pages.map((shapes, index) => ({
    ...size,
    shapes: (index === 0 ? first : headOf(index)).concat(shapes),
  }))
}
