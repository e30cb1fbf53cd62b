// Lines to what the selection sets off, which are solid, and from what sets it off, which are dashed.
import { pill, pillSize, pixels } from '@renderer/canvas/highlights'
import { useDrawn } from '@renderer/features/edit/drawn'
import { usePanel } from '@renderer/features/edit/panel'
import { useSelection } from '@renderer/features/edit/selection'
import {
  along,
  around,
  centreOf,
  contains,
  distance,
  grown,
  overlap,
  type Point,
  type Rect,
} from '@shared/base/geometry'
import { arrowHead } from '@shared/drawing/link'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { textWidth } from '@shared/drawing/text/text-width'
import { linesAbout, linesThrough, type CauseLine } from '@shared/games/spaceship47/drawing/causes'
import type { Item } from '@shared/map/items'
import { useSpaceship47 } from '../../document'

const STEPS = 60
/** Of its length. It parts a line from a link, and from the line that comes back. */
const BOW = 0.3
/** Where along its line a label may stand, the best first. */
const SHARES = [0.5, 0.65, 0.35, 0.8, 0.2]

/** Those of the card that the Mission tab has open, or else of the one thing selected. */
export function causeLines(): CauseLine[] {
  const [{ level }, { tab, unfolded }, { only }] = [useSpaceship47(), usePanel(), useSelection()]
  if (tab === 'mission' && unfolded.length > 0) return linesThrough(level, unfolded)
  return only ? linesAbout(level, only) : []
}

function areaOf(item: Item | undefined): Rect | undefined {
  const drawn = useDrawn()
  if (item?.kind !== 'link') return item && drawn.boundsOf(item)
  const link = drawn.linkOf(item.id)
  return link && around(link.middle, 14)
}

/** From edge to edge, or where those are too close for an arrow, from the middle of the first. */
function curve(from: Rect, to: Rect): Point[] {
  const [a, b] = [centreOf(from), centreOf(to)]
  const middle = along(a, b, 0.5)
  const bow = { x: middle.x + (a.y - b.y) * BOW, y: middle.y + (b.x - a.x) * BOW }
  const points = Array.from({ length: STEPS + 1 }, (_, step) =>
    along(along(a, bow, step / STEPS), along(bow, b, step / STEPS), step / STEPS),
  ).filter((point) => !contains(grown(to, 1), point))
  const isLong = (part: Point[]) => part.length > 2 && distance(part[0], part.at(-1)!) > pixels(20)
  return [points.filter((point) => !contains(from, point)), points].find(isLong) ?? []
}

const isWithin = (inner: Rect, outer: Rect) =>
  inner.width < outer.width && contains(outer, centreOf(inner))

function arrowAlong(points: Point[], paint: Paint, isDashed: boolean): Shape[] {
  const dash = isDashed ? [pixels(6), pixels(6)] : undefined
  return [
    { kind: 'line', points, stroke: 'card', weight: pixels(5.5), opacity: 0.85 },
    { kind: 'line', points, stroke: paint, weight: pixels(2.5), dash },
    arrowHead(points.at(-2)!, points.at(-1)!, paint, pixels(12)),
  ]
}

export function causeShapes(lines: readonly CauseLine[]): Shape[] {
  const size = pillSize()
  const taken: { text: string; box: Rect }[] = []
  const [arrows, labels]: Shape[][] = [[], []]
  for (const { from, to, label: text, isCause } of lines) {
    const [start, end] = [areaOf(from), areaOf(to)]
    const home = end ?? start
    // Within one card, an arrow would only hide the spaces.
    if (!home || (start && end && isWithin(end, start))) continue
    const paint = isCause ? 'beam' : 'accent'
    const points = start && end ? curve(start, end) : []
    if (points.length > 0) arrows.push(...arrowAlong(points, paint, isCause))
    const width = textWidth(text, size, true) + size
    const hasRoom = points.length > 0 && distance(points[0], points.at(-1)!) > width + 2 * size
    // With no line, or no room on it, the label hangs under the thing that it is about.
    const places = [
      ...(hasRoom ? SHARES.map((share) => points[Math.floor(share * points.length)]) : []),
      ...[0, 1, 2, 3].map((row) => ({
        x: centreOf(home).x,
        y: home.y + home.height + size * (0.9 + 1.6 * row),
      })),
    ]
    const boxAt = (point: Point) => around(point, width, size * 1.5)
    if (taken.some((it) => it.text === text && overlap(grown(it.box, size), boxAt(places[0]))))
      continue
    const place = places.find((point) => !taken.some(({ box }) => overlap(box, boxAt(point))))
    if (!place) continue
    taken.push({ text, box: boxAt(place) })
    labels.push(...pill(text, place, paint))
  }
  return [...arrows, ...labels]
}
