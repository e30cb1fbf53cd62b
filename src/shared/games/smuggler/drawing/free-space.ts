// The clear room on a star map, as plates take it one by one.
import {
  around,
  centreOf,
  contains,
  distance,
  grown,
  overlap,
  passage,
  segmentsOf,
  type Point,
  type Rect,
} from '../../../base/geometry'
import { SpatialIndex, stretchesOf, TakenAreas } from '../../../base/spatial-index'
import type { MapDrawing } from '../../../drawing/map-drawing'
import type { Figure } from '../../../drawing/shapes'
import type { System } from '../model/schema'
import { DISC } from './signs'

type Lane = [Point, Point]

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
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
]
/** In millimetres, from the middle of a lane. */
const LANE_GAP = 2
/** How often those that were crowded may choose first. */
const TRIES = 6

/** One that is crowded has had to make do with less, or with no plate. */
interface Placed {
  plate?: Figure
  isCrowded?: boolean
}

export const discOf = (system: Pick<System, 'x' | 'y' | 'blockade'>): Rect =>
  around(system, system.blockade ? 1.25 * DISC : DISC)

const holds = (outer: Rect, { x, y, width, height }: Rect) =>
  contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height })

export class FreeSpace {
  private readonly discs: TakenAreas
  private readonly areas: readonly Rect[]
  private readonly taken: TakenAreas
  private readonly lanes: SpatialIndex<Lane>
  private plates = new TakenAreas([])

  /** No plate goes outside `within`, or over a disc, a label or what is `taken`. Over lanes, the less the better. */
  constructor(
    map: MapDrawing,
    private readonly within: Rect,
    discs: Rect[],
    taken: Rect[] = [],
  ) {
    const lanes = map.links.flatMap((link) => segmentsOf(link?.path ?? []))
    this.discs = new TakenAreas(discs)
    this.areas = [...taken, ...map.labels.map(({ bounds }) => bounds)]
    this.taken = new TakenAreas(this.areas)
    this.lanes = new SpatialIndex(lanes, stretchesOf)
  }

  /**
   * Places everything afresh, in the order that leaves the fewest crowded. It fails if they are more
   * than `spare`, or if `place` gives up on one.
   */
  arrange<T>(all: T[], spare: number, place: (it: T) => Placed | undefined): Figure[] | undefined {
    let best: Figure[] | undefined
    let [order, most] = [all, spare]
    for (let tries = 0; tries < TRIES; tries++) {
      this.hold([])
      const plates: Figure[] = []
      const crowded = new Set<T>()
      const fits = order.every((it) => {
        const placed = place(it)
        if (placed?.plate) plates.push(placed.plate)
        if (!placed || placed.isCrowded) crowded.add(it)
        return placed && crowded.size <= most
      })
      if (fits) [best, most] = [plates, crowded.size - 1]
      if (order.slice(0, crowded.size).every((it) => crowded.has(it))) break
      order = [...crowded, ...order.filter((it) => !crowded.has(it))]
    }
    this.hold(best ?? [])
    return best
  }

  private hold(plates: Figure[]): void {
    this.plates = new TakenAreas(plates.map(({ bounds }) => bounds))
  }

  /** Takes the best clear place beside a disc for a plate whose text is `em` high, if there is one. */
  claim(
    disc: Rect,
    plate: { width: number; height: number },
    em: number,
    off = 0,
  ): Rect | undefined {
    // Unless told to by `off`, a plate stands off only to clear what is on its own system, such as a selection's handles.
    const own = this.areas.filter((it) => overlap(it, grown(disc, em)))
    const beyond = Math.max(0, ...own.map(({ y }) => Math.min(disc.y - y, 3 * em)))
    for (const away of beyond > 0 ? [0, beyond] : [0]) {
      const [best] = placesBeside(grown(disc, em / 5 + off + away), plate)
        .filter((area) => this.isClear(area, disc, em))
        .map((area, rank) => ({ area, cost: this.laneUnder(area) + (rank * em) / 2 }))
        .sort((a, b) => a.cost - b.cost)
      if (!best) continue
      this.plates.add(best.area)
      return best.area
    }
    return undefined
  }

  /** It keeps further from other systems than from its own, to leave no doubt whose it is. */
  private isClear(area: Rect, own: Rect, em: number): boolean {
    const [near, far] = [grown(area, em / 8), grown(area, em / 2)]
    return (
      holds(this.within, area) &&
      !this.plates.overlap(near) &&
      !this.taken.overlap(near) &&
      !this.discs.find(far, (it) => it !== own && overlap(it, far))
    )
  }

  private laneUnder(area: Rect): number {
    return [...this.lanes.all(area)].reduce((sum, lane) => {
      const [from, to] = passage(...lane, area) ?? [0, 0]
      return sum + (to - from) * distance(...lane)
    }, 0)
  }
}

function placesBeside(disc: Rect, { width, height }: { width: number; height: number }): Rect[] {
  const { x, y } = centreOf(disc)
  return SIDES.map(([across, down]) => {
    // At a far corner, a plate just clears a lane that runs straight up or down.
    const corner = Math.abs(across) < 1 ? Math.max(0, width - disc.width) : width / 2 + LANE_GAP
    const aside = down ? corner : (disc.width + width) / 2
    const middle = { x: x + across * aside, y: y + (down * (disc.height + height)) / 2 }
    return around(middle, width, height)
  })
}
