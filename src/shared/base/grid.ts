import { along, boundsOf, distance, type Point, type Rect } from './geometry'

const LEAST_CELL = 128
const MOST_CELLS_ACROSS = 64

/** Things sorted into cells, so that each question looks only at those nearby. */
export class Grid<Item> {
  private readonly cells = new Map<number, Item[]>()
  private readonly size: number

  constructor({ width, height }: Rect) {
    this.size = Math.max(LEAST_CELL, Math.max(width, height) / MOST_CELLS_ACROSS)
  }

  add(item: Item, area: Rect): void {
    for (const key of this.cellsUnder(area)) {
      const cell = this.cells.get(key)
      if (!cell) this.cells.set(key, [item])
      else if (cell.at(-1) !== item) cell.push(item)
    }
  }

  find(area: Rect, test: (item: Item) => boolean): Item | undefined {
    for (const key of this.cellsUnder(area)) {
      const item = this.cells.get(key)?.find(test)
      if (item) return item
    }
    return undefined
  }

  /** Small areas that cover a segment, whose own bounds may span most of the map. */
  stepsAlong(a: Point, b: Point): Rect[] {
    const steps = Math.min(Math.ceil(distance(a, b) / this.size), 2 * MOST_CELLS_ACROSS)
    const areas: Rect[] = []
    for (let step = 0; step < steps; step++)
      areas.push(boundsOf([along(a, b, step / steps), along(a, b, (step + 1) / steps)]))
    return areas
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
