// Cards that cover each other, and links that pass behind a card.
import { boundsOf, grown, overlap, passage, segmentsOf } from '../base/geometry'
import { SpatialIndex, stretchesOf } from '../base/spatial-index'
import type { Card } from './card'
import type { DrawnLink } from './link'

export class Clashes {
  private readonly cards: SpatialIndex<Card>

  constructor(cards: readonly Card[]) {
    this.cards = new SpatialIndex(cards, ({ bounds }) => [bounds])
  }

  /** Another card that overlaps this one, or would if this one had those bounds. */
  cardOver(card: Card, bounds = card.bounds): Card | undefined {
    return this.cards.find(bounds, (other) => other !== card && overlap(bounds, other.bounds))
  }

  /** A third card that the link passes behind. */
  cardAcross({ from, to, path }: DrawnLink): Card | undefined {
    for (const [a, b] of segmentsOf(path)) {
      const near = grown(boundsOf([a, b]), 1)
      const crosses = (card: Card) =>
        card !== from && card !== to && overlap(near, card.bounds) && !!passage(a, b, card.bounds)
      for (const area of stretchesOf([a, b])) {
        const card = this.cards.find(area, crosses)
        if (card) return card
      }
    }
    return undefined
  }
}
