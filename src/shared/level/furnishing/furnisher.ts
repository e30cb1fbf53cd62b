// Stands furniture along a room's walls and on its open floor. The same map always gets the same.
import {
  around,
  centreOf,
  contains,
  distance,
  grown,
  heading,
  overlap,
  plus,
  turnedAbout,
  type Point,
  type Size,
} from '../../base/geometry'
import { areaOf, edgesOf, isInside, simplified, type Segment } from '../../base/polygons'
import type { SpatialIndex } from '../../base/spatial-index'
import type { Deck } from '../../drawing/deck/deck'
import type { DeckRoom } from '../../drawing/deck/plan'
import { fittedProp, frameOf, PROPS } from '../../drawing/props/draw-prop'
import { cornersOf, type Frame } from '../../drawing/shapes'
import type { Prop, PropKind } from '../../map/schema'
import { freeStretches, obstaclesOf, WALL_GAP, wallObstacles, type Obstacle } from './free-floor'
import { FURNITURE, type Row } from './furniture'

/** In millimetres: between the things of a row, between rows, and round what stands in the open. */
const [GAP, ROW_GAP, AISLE] = [1.2, 4, 3]
/** A thing is made smaller sooner than be left out. */
const SCALES = [1, 0.88, 0.76]
/** Square millimetres of floor for each row that stands in the open. */
const FLOOR_PER_ROW = 11_000
const MOST_ROWS = 60
/** A row this much shorter than its stretch of wall goes in the corner, and not in the middle. */
const SLACK = 16

/** One way for a kind to stand. Its size is the room that it then takes. */
interface Pose extends Size {
  kind: PropKind
  isSideways: boolean
}

function posesOf(kind: PropKind): Pose[] {
  const [across, down] = PROPS[kind].size
  return SCALES.flatMap((scale) => {
    const [width, height] = [across * scale, down * scale]
    const upright = { kind, width, height, isSideways: false }
    // Only what is long, like a bed, can have its side to the wall.
    return down > 1.3 * across
      ? [upright, { kind, width: height, height: width, isSideways: true }]
      : upright
  })
}

const lengthOf = ({ width }: Pose, count: number) => count * (width + GAP) - GAP

/** A row that starts at the frame's corner. */
function rowAt(start: Frame, pose: Pose, count: number): Prop[] {
  const { kind, width, height, isSideways } = pose
  const turn = start.rotation ?? 0
  return Array.from({ length: count }, (_, at) => {
    const middle = { x: at * (width + GAP) + width / 2, y: height / 2 }
    const centre = turnedAbout(plus(start, middle), start, turn)
    const size = isSideways ? { width: height, height: width } : { width, height }
    const prop = { kind, ...centre, ...size, rotation: turn - (isSideways ? 90 : 0) }
    return { ...fittedProp(prop, frameOf(prop)), furnished: true }
  })
}

/** From the room's side of each wall, which runs clockwise round it. */
function bandAlong([a, b]: Segment, height: number): Frame {
  const { x, y } = heading(a, b)
  const rotation = (Math.atan2(y, x) * 180) / Math.PI
  return { x: a.x - y * WALL_GAP, y: a.y + x * WALL_GAP, width: distance(a, b), height, rotation }
}

const movedAlong = (band: Frame, x: number, y = 0): Frame => ({
  ...band,
  ...turnedAbout(plus(band, { x, y }), band, band.rotation ?? 0),
})

/** The room that a point is in, of those that lie there. */
export const roomAt = (rooms: readonly DeckRoom[], point: Point): DeckRoom | undefined =>
  rooms.findLast(({ bounds, floor }) => contains(bounds, point) && isInside(floor, point))

export class Furnisher {
  readonly props: Prop[] = []
  private readonly walls: Segment[]
  private readonly nearby: DeckRoom[]
  private readonly own: SpatialIndex<Obstacle>

  constructor(
    deck: Deck,
    private readonly room: DeckRoom,
    private readonly obstacles: SpatialIndex<Obstacle>[],
  ) {
    // A curved wall is taken in stretches that are long enough to stand things against.
    const rings = room.floor.map((ring) => (ring.length > 40 ? simplified(ring, 1.2) : ring))
    const isClockwise = rings.reduce((sum, ring) => sum + areaOf(ring), 0) > 0
    this.walls = edgesOf(isClockwise ? rings : rings.map((ring) => ring.toReversed()))
    this.nearby = deck.rooms.filter(({ bounds }) => overlap(bounds, room.bounds))
    this.own = obstaclesOf(wallObstacles(this.walls))
  }

  furnish(): Prop[] {
    const { centre = [], walls, floor = [], share } = FURNITURE[this.room.kind ?? 'plain']
    centre.some((kind) => this.standInOpen([kind]))
    const wallLength = this.walls.reduce((sum, [a, b]) => sum + distance(a, b), 0)
    // Plain rooms are many, so they do not all begin alike.
    const first = this.room.kind
      ? 0
      : (this.room.cards.at(0)?.section.id.codePointAt(0) ?? 0) % walls.length
    inTurn([...walls.slice(first), ...walls.slice(0, first)], share * wallLength, (row) =>
      this.standAtWall(row),
    )
    const area = Math.abs(this.room.floor.reduce((sum, ring) => sum + areaOf(ring), 0))
    inTurn(floor, Math.floor(area / FLOOR_PER_ROW) - 1, (row) => +this.standInOpen(row))
    return this.props
  }

  /** The stretches of a band that are that long, and on this room's floor. */
  private stretchesIn(band: Frame, least: number) {
    return freeStretches(band, [this.own, ...this.obstacles])
      .filter(([from, to]) => to - from >= least)
      .map(([from, to]) => ({
        band,
        from,
        to,
        middle: movedAlong(band, (from + to) / 2, band.height / 2),
      }))
      .filter(({ middle }) => roomAt(this.nearby, middle) === this.room)
  }

  private put(start: Frame, pose: Pose, count: number, gap: number): void {
    this.props.push(...rowAt(start, pose, count))
    const taken = { width: lengthOf(pose, count) + 2 * gap, height: pose.height + 2 * gap }
    this.own.add(cornersOf({ ...movedAlong(start, -gap, -gap), ...taken }))
  }

  /** On the longest stretch of wall that is left. Gives the length that it takes. */
  private standAtWall([kind, most = 1]: Row): number {
    for (const pose of posesOf(kind)) {
      const [best] = this.walls
        .flatMap((wall) => this.stretchesIn(bandAlong(wall, pose.height), pose.width))
        .sort((a, b) => Math.round(b.to - b.from) - Math.round(a.to - a.from))
      if (!best) continue
      const { band, from, to } = best
      const count = Math.min(most, Math.floor((to - from + GAP) / (pose.width + GAP)))
      const slack = to - from - lengthOf(pose, count)
      const toCorner = from <= band.width - to ? 0 : slack
      this.put(
        movedAlong(band, from + (slack > SLACK ? toCorner : slack / 2)),
        pose,
        count,
        ROW_GAP,
      )
      return lengthOf(pose, count)
    }
    return 0
  }

  /** In the middle of a clearing: the first near the room's centre, and the rest far from each other. */
  private standInOpen([kind, most = 1]: Row): boolean {
    const { bounds } = this.room
    const appeal = (spot: Point) =>
      this.props.length === 0
        ? -distance(spot, centreOf(bounds))
        : this.props.reduce((least, it) => Math.min(least, distance(it, spot)), Infinity)
    for (const pose of posesOf(kind).filter((it) => !it.isSideways)) {
      for (let count = most; count > 0; count--) {
        const size = { width: lengthOf(pose, count), height: pose.height }
        const [best] = [0, 90]
          .flatMap((rotation) => this.clearingsFor(size, rotation))
          .map((spot) => ({ spot, appeal: Math.round(appeal(spot)) }))
          .sort((a, b) => b.appeal - a.appeal)
        if (!best) continue
        this.put(movedAlong(best.spot, -size.width / 2, -size.height / 2), pose, count, 2 * AISLE)
        return true
      }
    }
    return false
  }

  /** The middles of the places where something of that size has an aisle all round it. */
  private clearingsFor(size: Size, rotation: number): Frame[] {
    const { bounds } = this.room
    const { width, height } = grown(around(bounds, size.width, size.height), AISLE)
    const [across, down] = rotation ? [height, width] : [width, height]
    const step = Math.max(4, bounds.height / 80)
    const spots: Frame[] = []
    for (let y = bounds.y; y + down < bounds.y + bounds.height; y += step) {
      for (const { from, to } of this.stretchesIn({ ...bounds, y, height: down }, across)) {
        for (const x of middlesOf(bounds.x + from, bounds.x + to, across)) {
          const column = {
            x: x + across / 2,
            y: bounds.y,
            width: bounds.height,
            height: across,
            rotation: 90,
          }
          const open = this.stretchesIn(column, down).find((it) => bounds.y + it.to > y + down / 2)
          const ys = open ? middlesOf(bounds.y + open.from, bounds.y + open.to, down) : []
          spots.push(...ys.map((middle) => ({ ...size, x, y: middle, rotation })))
        }
      }
    }
    return spots
  }
}

/** Evenly spaced places along a stretch, for things of that length. There is always one in the middle. */
function middlesOf(from: number, to: number, length: number): number[] {
  const count = Math.min(9, 1 + 2 * Math.floor((to - from) / (6 * length)))
  return Array.from({ length: count }, (_, at) => from + ((at + 0.5) * (to - from)) / count)
}

/** Goes round the rows until they add up to enough, or none fits. */
function inTurn(rows: readonly Row[], enough: number, stand: (row: Row) => number): void {
  const waiting = [...rows]
  for (let [sum, count] = [0, 0]; waiting.length > 0 && sum < enough && count < MOST_ROWS;) {
    const row = waiting.shift()!
    const added = stand(row)
    if (added === 0) continue
    waiting.push(row)
    sum += added
    count++
  }
}
