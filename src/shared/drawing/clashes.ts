// Cards that cover each other, and links that pass behind a card.
import { boundsOf, grown, overlap, passage, segmentsOf } from '../base/geometry'
import { Grid } from '../base/grid'
import type { Card } from './card'
import type { DrawnLink } from './link'

export class Clashes {
  private readonly grid: Grid<Card>

  constructor(cards: readonly Card[]) {
    this.grid = new Grid(boundsOf(cards.map(({ bounds }) => bounds)))
    for (const card of cards) this.grid.add(card, card.bounds)
  }

  /** Another card that overlaps this one, or would if this one had those bounds. */
  cardOver(card: Card, bounds = card.bounds): Card | undefined {
    return this.grid.find(bounds, (other) => other !== card && overlap(bounds, other.bounds))
  }

  /** A third card that the link passes behind. */
  cardAcross({ from, to, path }: DrawnLink): Card | undefined {
    for (const [a, b] of segmentsOf(path)) {
      const near = grown(boundsOf([a, b]), 1)
      const crosses = (card: Card) =>
        card !== from && card !== to && overlap(near, card.bounds) && !!passage(a, b, card.bounds)
      for (const area of this.grid.stepsAlong(a, b)) {
        const card = this.grid.find(area, crosses)
        if (card) return card
      }
    }
    return undefined
  }
}
