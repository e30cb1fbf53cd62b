// The clear room on a star map, as plates take it one by one.
import { Grid } from '../../drawing/grid'
import {
  around,
  centreOf,
  contains,
  distance,
  grown,
  overlap,
  passage,
  type Point,
  type Rect,
} from '../../map/geometry'

export type Lane = [Point, Point]

export interface Ground {
  /** No plate goes outside it. */
  within: Rect
  discs: readonly Rect[]
  /** What else no plate may cover. */
  taken: readonly Rect[]
  /** These may be covered, but the less the better. */
  lanes: readonly Lane[]
}

/** The sides of a system, and then its corners, the best first. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.5, 1],
  [-0.5, 1],
  [0.5, -1],
  [-0.5, -1],
]

const holds = (outer: Rect, { x, y, width, height }: Rect) =>
  contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height })

export class Room {
  private readonly discs: Grid<Rect>
  private readonly taken: Grid<Rect>
  private readonly lanes: Grid<Lane>
  private plates: Grid<Rect>

  constructor(private readonly ground: Ground) {
    this.discs = new Grid(ground.within)
    this.taken = new Grid(ground.within)
    this.lanes = new Grid(ground.within)
    this.plates = new Grid(ground.within)
    for (const disc of ground.discs) this.discs.add(disc, disc)
    for (const area of ground.taken) this.taken.add(area, area)
    for (const lane of ground.lanes)
      for (const area of this.lanes.stepsAlong(...lane)) this.lanes.add(lane, area)
  }

  /** Takes every plate away. */
  clear(): void {
    this.plates = new Grid(this.ground.within)
  }

  /** Takes the best clear place beside a disc for a plate whose text is `em` high, if there is one. */
  claim(disc: Rect, plate: { width: number; height: number }, em: number): Rect | undefined {
    // A plate stands off only to clear what is on its own system, such as a selection's handles.
    const own = this.ground.taken.filter((it) => overlap(it, grown(disc, em)))
    const beyond = Math.max(0, ...own.map(({ y }) => Math.min(disc.y - y, 3 * em)))
    for (const away of beyond > 0 ? [0, beyond] : [0]) {
      const [best] = placesBeside(grown(disc, em / 5 + away), plate)
        .filter((area) => this.isClear(area, disc, em))
        .map((area, rank) => ({ area, cost: this.laneUnder(area) + (rank * em) / 2 }))
        .sort((a, b) => a.cost - b.cost)
      if (!best) continue
      this.plates.add(best.area, best.area)
      return best.area
    }
    return undefined
  }

  /** It keeps further from other systems than from its own, to leave no doubt whose it is. */
  private isClear(area: Rect, own: Rect, em: number): boolean {
    const [near, far] = [grown(area, em / 8), grown(area, em / 2)]
    const isNear = (it: Rect) => overlap(it, near)
    return (
      holds(this.ground.within, area) &&
      !this.plates.find(near, isNear) &&
      !this.taken.find(near, isNear) &&
      !this.discs.find(far, (it) => it !== own && overlap(it, far))
    )
  }

  private laneUnder(area: Rect): number {
    const near = new Set<Lane>()
    this.lanes.find(area, (lane) => !near.add(lane))
    return [...near].reduce((sum, lane) => {
      const [from, to] = passage(...lane, area) ?? [0, 0]
      return sum + (to - from) * distance(...lane)
    }, 0)
  }
}

function placesBeside(disc: Rect, { width, height }: { width: number; height: number }): Rect[] {
  const { x, y } = centreOf(disc)
  return SIDES.map(([across, down]) => {
    const aside = down ? Math.max(0, width - disc.width) : (disc.width + width) / 2
    const middle = { x: x + across * aside, y: y + (down * (disc.height + height)) / 2 }
    return around(middle, width, height)
  })
}
