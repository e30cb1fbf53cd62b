import { arc, pill, pillSize, pixels, tint } from '@renderer/canvas/highlights'
import { along, distance, type Point } from '@shared/base/geometry'
import type { Card } from '@shared/drawing/card'
import { arrowHead } from '@shared/drawing/link'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Shape } from '@shared/drawing/shapes'
import type { HeatMap, Spot } from './analysis-view'

/** The opacity of the coolest tint and of the hottest. The legend shows the same range. */
export const TINTS = { least: 0.05, most: 0.45 }

const MOST_SPOTS = 400
/** A section with less than this share of the hottest's value is not worth a number over its name. */
const LEAST_NUMBERED = 0.02
/** Arrows cross each other, so only the busiest carry a number. */
const MOST_NUMBERED_ARROWS = 12
/** The points of an arc at which its number may stand, best first. */
const NUMBER_PLACES = [8, 6, 10, 4, 12]

/** Coloured words are hard to read on a tint. */
const inked = (shape: Shape): Shape =>
  shape.kind === 'text' && shape.fill !== 'card' ? { ...shape, fill: 'ink' } : shape

/** A round place's letter gives up its middle to the number, and is not mistaken for one. */
const raised =
  ({ bounds }: Card) =>
  (shape: Shape): Shape =>
    shape.kind === 'text'
      ? { ...shape, y: bounds.y + bounds.height / 3, size: shape.size * 0.55, bold: false }
      : shape

/** The tint goes just over a card's floor, so that its words stay easy to read. */
export function tintedCards({ paint }: HeatMap, spots: Spot[], { cards }: MapDrawing): Card[] {
  const tinted = [...cards]
  for (const { place, value } of spots) {
    if (!('section' in place)) continue
    const card = cards[place.section]
    const opacity = TINTS.least + ((TINTS.most - TINTS.least) * value) / spots[0].value
    // A round place is a green space, which would muddy the tint.
    const [first, ...rest] = card.shapes
    const floor = card.bounds.isRound ? { ...first, fill: 'card' as const } : first
    const wash = value > 0 ? [tint(card.bounds, paint, opacity)] : []
    const shapes = [floor, ...wash, ...rest.map(card.bounds.isRound ? raised(card) : inked)]
    tinted[place.section] = { ...card, shapes }
  }
  return tinted
}

/** Lines and numbers. `spots` come hottest first, and a number never covers a hotter one. */
export function heatShapes(
  { paint, text }: HeatMap,
  spots: Spot[],
  drawing: MapDrawing,
  pieces: Point[],
): Shape[] {
  const [marks, numbers]: Shape[][] = [[], []]
  const taken: Point[] = []
  const em = pillSize()
  const room = { x: 3.4 * em, y: 1.6 * em }
  let arrows = 0

  function number(value: number, ...places: Point[]): void {
    const centre = places.find(({ x, y }) =>
      taken.every((it) => Math.abs(it.x - x) > room.x || Math.abs(it.y - y) > room.y),
    )
    if (!centre) return
    taken.push(centre)
    numbers.push(...pill(text(value), centre, paint))
  }

  for (const { place, value } of spots.slice(0, MOST_SPOTS)) {
    if (value === 0) break
    const heat = value / spots[0].value
    if ('section' in place) {
      if (drawing.captionsOn || heat < LEAST_NUMBERED) continue
      const { x, y, width, height, isRound } = drawing.cards[place.section].bounds
      // Places lie close together, so the number goes inside one that has nothing on it.
      const inside = { x: x + width / 2, y: y + height * 0.64 }
      const isEmpty = isRound && pieces.every((it) => distance(it, inside) > width / 3)
      number(value, isEmpty ? inside : { x: inside.x, y: y - 0.4 * em })
    } else if ('link' in place) {
      const { path, middle, signs } = drawing.links[place.link]!
      const weight = pixels(4 + 20 * heat)
      marks.push({ kind: 'line', points: path, stroke: paint, weight, opacity: 0.25 + 0.2 * heat })
      number(value, { x: middle.x, y: signs ? signs.bounds.y - 0.85 * em : middle.y })
    } else {
      const points = arc(drawing.cards[place.from], drawing.cards[place.to], 0.2)
      const [weight, opacity] = [pixels(1.5 + 6 * heat), 0.25 + 0.55 * heat]
      const [[neck, tip], size] = [points.slice(-2), pixels(9 + 11 * heat)]
      const shaft = points.filter(({ x, y }) => Math.hypot(tip.x - x, tip.y - y) > size)
      shaft.push(along(tip, neck, size / (Math.hypot(tip.x - neck.x, tip.y - neck.y) || 1)))
      marks.push(
        { kind: 'line', points: shaft, stroke: paint, weight, opacity },
        { ...arrowHead(neck, tip, paint, size), opacity: opacity + 0.2 },
      )
      if (arrows++ < MOST_NUMBERED_ARROWS) number(value, ...NUMBER_PLACES.map((it) => points[it]))
    }
  }
  return [...marks, ...numbers]
}
