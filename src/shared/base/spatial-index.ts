import RBush, { type BBox } from 'rbush'
import { along, boundsOf, distance, grown, type Point, type Rect } from './geometry'

const boxOf = ({ x, y, width, height }: Rect): BBox => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
})

/** Small areas that cover a segment, whose own bounds may span most of the map. */
export function stretchesOf([a, b]: readonly [Point, Point], length = 200, most = 32): Rect[] {
  const count = Math.min(most, Math.ceil(distance(a, b) / length))
  const areas: Rect[] = []
  for (let at = 0; at < count; at++)
    areas.push(boundsOf([along(a, b, at / count), along(a, b, (at + 1) / count)]))
  return areas
}

/** Things by where they lie, so that each question looks only at those whose areas meet its own. */
export class SpatialIndex<Item> {
  protected readonly tree = new RBush<BBox & { item: Item; order: number }>()
  private count = 0

  constructor(
    items: readonly Item[],
    private readonly areasOf: (item: Item) => Rect[],
  ) {
    this.tree.load(items.flatMap((item) => this.entriesOf(item)))
  }

  add(item: Item): void {
    for (const entry of this.entriesOf(item)) this.tree.insert(entry)
  }

  all(area: Rect): Set<Item> {
    return new Set(this.tree.search(boxOf(area)).map(({ item }) => item))
  }

  /** Of those that pass, the one that was added first. */
  find(area: Rect, test: (item: Item) => boolean): Item | undefined {
    let first: { item: Item; order: number } | undefined
    for (const entry of this.tree.search(boxOf(area)))
      if ((!first || entry.order < first.order) && test(entry.item)) first = entry
    return first?.item
  }

  private entriesOf(item: Item) {
    const order = this.count++
    return this.areasOf(item).map((area) => Object.assign(boxOf(area), { item, order }))
  }
}

/** Areas that only touch do not overlap. */
const TOUCH = 1e-9

/** Rectangles that nothing may overlap. */
export class TakenAreas extends SpatialIndex<Rect> {
  constructor(areas: readonly Rect[]) {
    super(areas, (area) => [area])
  }

  /** Quick, however many are piled there. */
  overlap(area: Rect): boolean {
    return this.tree.collides(boxOf(grown(area, -TOUCH)))
  }
}
