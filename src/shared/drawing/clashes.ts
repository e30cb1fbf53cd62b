// Cards that cover each other, and links that pass behind a card.
import {
  along,
  boundsOf,
  distance,
  grown,
  overlap,
  passage,
  segmentsOf,
  type Point,
  type Rect,
} from '../map/geometry'
import type { Card } from './card'
import type { DrawnLink } from './link'

const LEAST_CELL = 128
const MOST_CELLS_ACROSS = 64

/** Cards sorted into a grid, so that each question looks only at those nearby. */
export class Clashes {
  private readonly cells = new Map<number, Card[]>()
  private readonly size: number

  constructor(cards: readonly Card[]) {
    const { width, height } = boundsOf(cards.map(({ bounds }) => bounds))
    this.size = Math.max(LEAST_CELL, Math.max(width, height) / MOST_CELLS_ACROSS)
    for (const card of cards) {
      for (const key of this.cellsUnder(card.bounds)) {
        if (!this.cells.get(key)?.push(card)) this.cells.set(key, [card])
      }
    }
  }

  /** Another card that overlaps this one, or would if this one had those bounds. */
  cardOver(card: Card, bounds = card.bounds): Card | undefined {
    return this.find(bounds, (other) => other !== card && overlap(bounds, other.bounds))
  }

  /** A third card that the link passes behind. */
  cardAcross({ from, to, path }: DrawnLink): Card | undefined {
    for (const [a, b] of segmentsOf(path)) {
      const near = grown(boundsOf([a, b]), 1)
      const crosses = (card: Card) =>
        card !== from && card !== to && overlap(near, card.bounds) && !!passage(a, b, card.bounds)
      const steps = Math.min(Math.ceil(distance(a, b) / this.size), 2 * MOST_CELLS_ACROSS)
      let last: Point = a
      for (let step = 1; step <= steps; step++) {
        const next = along(a, b, step / steps)
        const card = this.find(boundsOf([last, next]), crosses)
        if (card) return card
        last = next
      }
    }
    return undefined
  }

  private find(area: Rect, test: (card: Card) => boolean): Card | undefined {
    for (const key of this.cellsUnder(area)) {
      const card = this.cells.get(key)?.find(test)
      if (card) return card
    }
    return undefined
  }

  private cellsUnder({ x, y, width, height }: Rect): number[] {
    const cell = (millimetres: number) => Math.floor(millimetres / this.size)
    const keys: number[] = []
    for (let row = cell(y); row <= cell(y + height); row++) {
      for (let column = cell(x); column <= cell(x + width); column++) keys.push(row * 4096 + column)
    }
    return keys
  }
}
