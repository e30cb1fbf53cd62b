// Cards that cover each other, and links that pass behind a card.
import { boundsOf, grown, overlap, passage, segmentsOf, type Rect } from '../base/geometry'
import { SpatialIndex, stretchesOf } from '../base/spatial-index'
import type { Card } from './card'
import type { DrawnLink } from './link'

const LEAST_SQUARE = 128
const MOST_SQUARES_ACROSS = 64

export class Clashes {
  private readonly cards: SpatialIndex<Card>
  private readonly square: number

  constructor(cards: readonly Card[]) {
    this.cards = new SpatialIndex(cards, ({ bounds }) => [bounds])
    const { width, height } = boundsOf(cards.map(({ bounds }) => bounds))
    this.square = Math.max(LEAST_SQUARE, Math.max(width, height) / MOST_SQUARES_ACROSS)
  }

  /** Another card that overlaps this one, or would if this one had those bounds. */
  cardOver(card: Card, bounds = card.bounds): Card | undefined {
    return this.firstIn(bounds, (other) => other !== card && overlap(bounds, other.bounds))
  }

  /** A third card that the link passes behind. */
  cardAcross({ from, to, path }: DrawnLink): Card | undefined {
    for (const [a, b] of segmentsOf(path)) {
      const near = grown(boundsOf([a, b]), 1)
      const crosses = (card: Card) =>
        card !== from && card !== to && overlap(near, card.bounds) && !!passage(a, b, card.bounds)
      for (const area of stretchesOf([a, b], this.square, 2 * MOST_SQUARES_ACROSS)) {
        const card = this.firstIn(area, crosses)
        if (card) return card
      }
    }
    return undefined
  }

  /** Looks square by square, in rows. A saved mark names the card that this finds, so the order must stay. */
  private firstIn({ x, y, width, height }: Rect, test: (card: Card) => boolean): Card | undefined {
    const size = this.square
    for (let row = Math.floor(y / size); row * size <= y + height; row++) {
      for (let column = Math.floor(x / size); column * size <= x + width; column++) {
        const square = { x: column * size, y: row * size, width: size - 1e-9, height: size - 1e-9 }
        const card = this.cards.find(square, test)
        if (card) return card
      }
    }
    return undefined
  }
}
