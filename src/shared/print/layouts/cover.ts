// A book's cover: its title and author, one of its ships, and the faces of those who are aboard.
import { boundsOf, centreOf, grown, turnedAbout, type Rect } from '../../base/geometry'
import { isArtPaint } from '../../drawing/art-paints'
import { cutBox } from '../../drawing/card'
import { extentOf } from '../../drawing/map-drawing'
import { cornersOf, placed, turned, type Figure, type Shape } from '../../drawing/shapes'
import { textWidth } from '../../drawing/text/text-width'
import type { Content } from '../content'
import { scaleToFit, type Frame, type Leaf } from '../frame'
import { atMost, fitted, HEADING, shortened, stacked, textRows } from '../text/lines'
import { slanted } from '../text/masthead'

export interface Cover {
  title: string
  /** Goes above the title. */
  kind: string
  author: string
  art: Pick<Content, 'map' | 'deck'>
  faces: Figure[]
}

/** In hundredths of the page's shorter side. */
const TITLE_SIZES = [9, 7.5, 6, 4.5, 3.5]
const MOST_FACES = 18
const STARS = 110
const TILT = -16

export function coverPage({ title, kind, author, art, faces }: Cover, frame: Frame): Leaf {
  const { size, em, inside } = frame
  const unit = Math.min(size.width, size.height) / 100
  const { x, width } = grown(inside, -5 * unit)
  const line = (text: string, y: number, size: number): Shape[] => {
    const brief = shortened(text, width, size, HEADING)
    return brief ? [{ kind: 'text', text: brief, x, y, size, ...HEADING, fill: 'ink' }] : []
  }

  const name = titleOf(title, width, unit)
  const plate = { ...inside, y: inside.y + 10 * unit, height: name.height + 4 * unit }
  const under = plate.y + plate.height
  const stripes = Array.from({ length: 7 }, (_, at) => {
    const left = inside.x + inside.width - (at + 1) * 3.4 * unit - unit
    return slanted(left, left + 1.7 * unit, 2.4 * unit, 'hazard', under)
  })

  const shown = faces.slice(0, MOST_FACES)
  const across = Math.ceil(shown.length / Math.ceil(shown.length / 9))
  const step = Math.min(width / across, 10 * unit)
  const bottom = inside.y + inside.height - 2 * em
  const top = bottom - 2 * unit - (shown.length && Math.ceil(shown.length / across) * step)
  const portraits = shown.flatMap((face, at) => {
    const [row, column] = [Math.floor(at / across), at % across]
    const left = x + (width - step * Math.min(across, shown.length - row * across)) / 2
    const cell = { x: left + column * step, y: top + row * step, width: step, height: step }
    return fitted(face, grown(cell, -step * 0.06))
  })

  const sky = { x, y: under + 9 * unit, width, height: top - under - 12 * unit }
  const border = { ...inside, height: bottom - inside.y }
  const shapes = [
    ...skyIn(sky, unit),
    ...shipIn(sky, art),
    cutBox(border, { stroke: 'bulkhead', weight: 0.5 }, 5 * unit, 5 * unit),
    { kind: 'box', ...plate, fill: 'void', stroke: 'bulkhead', weight: 0.5 } as const,
    ...stripes,
    ...line(kind, plate.y - 3 * unit, 2.6 * unit),
    ...placed(name.shapes, { x, y: plate.y + 2 * unit }),
    ...line(author, under + 6.5 * unit, 3.4 * unit),
    ...portraits,
  ]
  return { ...size, shapes, head: 'cover' }
}

/** On one line if that leaves it large. */
function titleOf(title: string, width: number, unit: number) {
  const set = (text: string, size: number) =>
    textRows([{ text, ...HEADING }], width, size * unit, { fill: 'onVoid' })
  const oneLine = TITLE_SIZES.slice(0, 2).find(
    (size) => textWidth(title.slice(0, 200), size * unit, HEADING) <= width,
  )
  for (const size of oneLine ? [oneLine] : TITLE_SIZES.slice(1)) {
    const rows = atMost(size > 5 ? 2 : 4, set(title, size))
    if (rows) return stacked(rows)
  }
  const least = TITLE_SIZES[TITLE_SIZES.length - 1]
  return stacked([...set(shortened(title, width, least * unit, HEADING), least)])
}

/** A planet among stars, which an even sequence scatters the same way every time. */
function skyIn(sky: Rect, unit: number): Shape[] {
  const stars = Array.from({ length: STARS }, (_, at): Shape => {
    const [across, down] = [0.7548777 * at, 0.0131 * at * at + 0.5698403 * at].map((it) => it % 1)
    const [x, y] = [sky.x + across * sky.width, sky.y + down * sky.height]
    return { kind: 'circle', x, y, radius: unit * (at % 7 ? 0.13 : 0.28), fill: 'metalDark' }
  })
  const radius = Math.min(sky.width, sky.height) * 0.46
  const planet = { kind: 'circle', ...centreOf(sky) } as const
  return [
    ...stars,
    { ...planet, radius: radius * 1.07, stroke: 'seam', weight: 0.3, dash: [0.6, 1.8] },
    { ...planet, radius, fill: 'floorBlue', stroke: 'seam', weight: 0.4 },
  ]
}

/** A deck without the rules' marks. A map that has no deck loses only its words. */
function shipIn(sky: Rect, { map, deck }: Cover['art']): Shape[] {
  const isShown = (it: Shape) =>
    it.kind !== 'text' && (deck.length === 0 || isArtPaint(it.stroke ?? it.fill))
  const shapes = deck
    .flatMap((it) => it.shapes)
    .concat(map.flatMap((it) => it.shapes).filter(isShown))
  const extent = extentOf([...deck, ...map])
  // In a shallow sky, a tilt would leave it small.
  const [middle, tilt] = [
    centreOf(extent),
    deck.length > 0 && sky.height > sky.width * 0.6 ? TILT : 0,
  ]
  const bounds = boundsOf(cornersOf(extent).map((it) => turnedAbout(it, middle, tilt)))
  const [scale, to] = [scaleToFit(bounds, sky), centreOf(sky)]
  const offset = { x: to.x - middle.x * scale, y: to.y - middle.y * scale }
  return placed(turned(shapes, middle, tilt), offset, scale)
}
