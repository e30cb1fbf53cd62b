// The hull round the deck: its outline, its plating, and the machinery between the rooms.
import { Random } from '../../base/dice/random'
import {
  boundsOf,
  centreOf,
  distance,
  grown,
  along,
  type Point,
  type Rect,
} from '../../base/geometry'
import { memoizeLatest } from '../../base/memoize'
import {
  areaOf,
  edgesOf,
  intersectionOf,
  isInside,
  offset,
  split,
  unionOf,
  type Region,
  type Segment,
} from '../../base/polygons'
import type { Look } from '../../map/schema'
import { inLook } from '../look'
import { pathOfLines, type Figure, type Shape } from '../shapes'
import { hatching } from './floors'
import {
  blunted,
  gapBetween,
  octagonAmong,
  octagonOf,
  octagonRound,
  outlineRound,
  ringOf,
  turn,
  widened,
  type Octagon,
} from './octagon'
import { drawBowAndStern } from './ship-ends'

/** From a room's wall to the outside, and how much of that is armour. */
const [SKIN, ARMOUR] = [13, 5.5]
/** The outline has no step shorter than this, and passes over bays that are narrower than that. */
const [STEP, BAY] = [30, 170]
const MOST_ADDED = 1.25
/** The narrowest gap within the ship that is left open to space. */
const LEAST_WELL = 54
/** Where across a gap, and down it, a well is tried. */
const SHARES = [0.3, 0.5, 0.7]
/** More parts than this are first gathered into a grid, so that a hull of any size is quick. */
const [MOST_PARTS, GRID] = [150, 10]

const middleOf = (it: Octagon, side: number) => (it[side] - it[turn(side, 4)]) / 2

function takeIn(octagon: Octagon, part: Octagon): void {
  for (let side = 0; side < 8; side++) if (part[side] > octagon[side]) octagon[side] = part[side]
}

function gathered(parts: readonly Octagon[]): Octagon[] {
  const all = [...parts[0]]
  for (const part of parts) takeIn(all, part)
  // In steps, so that the grid stays put while an outermost section is dragged.
  const size = 100 * Math.ceil(Math.max(all[0] + all[4], all[2] + all[6]) / GRID / 100)
  const squares = new Map<number, Octagon>()
  for (const part of parts) {
    const key = Math.floor(middleOf(part, 0) / size) * 1000 + Math.floor(middleOf(part, 2) / size)
    const square = squares.get(key)
    if (!square) squares.set(key, [...part])
    else takeIn(square, part)
  }
  return [...squares.values()].map((it) => it.map((reach) => 20 * Math.ceil(reach / 20)))
}

const sizeOf = (region: Region) => region.reduce((sum, ring) => sum + areaOf(ring), 0)

/** A ship is the same on both sides of its keel, if that takes little more hull. */
function evened(outline: Region): Region {
  const bounds = boundsOf(outline.flat())
  const [{ x, y }, isLevel] = [centreOf(bounds), bounds.width >= bounds.height]
  const mirrored = (it: Point) =>
    isLevel ? { x: it.x, y: 2 * y - it.y } : { x: 2 * x - it.x, y: it.y }
  const both = unionOf([...outline, ...outline.map((ring) => ring.map(mirrored).reverse())])
  return sizeOf(both) < MOST_ADDED * sizeOf(outline) ? both : outline
}

/** A well in each wide gap that the deck runs round. */
function wells(parts: Octagon[], covered: Region): Region {
  return covered.flatMap((ring) => {
    if (-areaOf(ring) < LEAST_WELL ** 2) return []
    const [{ x, y, width, height }, within] = [boundsOf(ring), octagonRound(ring)]
    const near = parts.filter((it) => gapBetween(it, within).gap < 1)
    const [well] = SHARES.flatMap((across) =>
      SHARES.map((down) => ({ x: x + across * width, y: y + down * height })),
    )
      .filter((it) => isInside([ring], it))
      .map((it) => blunted(octagonAmong(near, it, within), LEAST_WELL / 5))
      .filter((it) => it.every((reach, side) => reach + it[turn(side, 4)] >= LEAST_WELL))
      .map(ringOf)
      .sort((a, b) => areaOf(b) - areaOf(a))
    return well ? [well.reverse()] : []
  })
}

const outlineOf = memoizeLatest((key: string): string => {
  const parts = (JSON.parse(key) as Octagon[]).map((it) => widened(it, SKIN))
  const covered = unionOf(parts.map(ringOf))
  const outer = outlineRound(evened(covered.filter((it) => areaOf(it) > 0)), BAY, STEP)
  return JSON.stringify([...outer, ...wells(parts, covered)])
})

const PANEL = 26
const TILE = 12 * PANEL

/** Vents, hatches and pipes, panel by panel. The rooms are painted over them. */
function machinery(inner: Region, tile: Rect): Shape[] {
  const [plates, lines] = [[] as Point[][], [] as Point[][]]
  for (let y = tile.y; y < tile.y + TILE; y += PANEL) {
    const row = (y: number): Segment => [
      { x: tile.x, y },
      { x: tile.x + TILE, y },
    ]
    const spans = [y + 2, y + PANEL - 2].map((y) => split([row(y)], inner).inside)
    for (let x = tile.x; x < tile.x + TILE; x += PANEL) {
      if (!spans.every((it) => it.some(([a, b]) => a.x <= x + 2 && b.x >= x + PANEL - 2))) continue
      const at = (across: number, down: number) => ({ x: x + across, y: y + down })
      const box = (inset: number, cut: number) =>
        ringOf(
          octagonOf(grown({ x, y, width: PANEL, height: PANEL }, -inset)).map(
            (it, side) => it - (side % 2) * cut,
          ),
        )
      const roll = Random.fromSeed(x * 7919 + y).below(10)
      if (roll < 2) lines.push(...[8, 11.5, 15, 18.5].map((down) => [at(7, down), at(19, down)]))
      else if (roll < 3) lines.push(...[box(6, 2.5), box(10, 1)].map((it) => [...it, it[0]]))
      else if (roll < 6) plates.push(box(2.5, 1.5))
    }
  }
  return [
    pathOfLines(plates, true, { fill: 'armour', opacity: 0.16 }),
    pathOfLines(lines, false, { stroke: 'armour', weight: 0.8, opacity: 0.8 }),
  ]
}

/** Each is drawn when it is first seen closely. */
function tilesOf(inner: Region, look: Look): Figure[] {
  const { x, y, width, height } = boundsOf(inner.flat())
  const tiles: Figure[] = []
  for (let top = Math.floor(y / TILE) * TILE; top < y + height; top += TILE) {
    for (let left = Math.floor(x / TILE) * TILE; left < x + width; left += TILE) {
      const tile = { x: left, y: top, width: TILE, height: TILE }
      const part = () => intersectionOf(inner, [ringOf(octagonOf(tile))])
      const shapes = memoizeLatest(() =>
        (look === 'blueprint'
          ? [pathOfLines(hatching(part(), 1, 5), false, { stroke: 'blueprint', weight: 0.22 })]
          : machinery(inner, tile)
        ).map((it) => ({ ...it, detail: true })),
      )
      const corners = [
        { x: Math.max(x, left), y: Math.max(y, top) },
        { x: Math.min(x + width, left + TILE), y: Math.min(y + height, top + TILE) },
      ]
      tiles.push({
        bounds: boundsOf(corners),
        get shapes() {
          return shapes()
        },
      })
    }
  }
  return tiles
}

/** The joints between armour plates, and a strip of lights on every other plate. */
function armourMarks(outline: Region): Shape[] {
  const [joints, lights] = [[] as Point[][], [] as Point[][]]
  for (const [a, b] of edgesOf(outline)) {
    const length = distance(a, b)
    const count = Math.round(length / 48)
    const at = (share: number, depth: number) => {
      const { x, y } = along(a, b, share)
      return { x: x - ((b.y - a.y) / length) * depth, y: y + ((b.x - a.x) / length) * depth }
    }
    for (let plate = 0; plate < count; plate++) {
      if (plate > 0) joints.push([at(plate / count, 0), at(plate / count, ARMOUR)])
      if (plate % 2 === 1)
        lights.push([0.35, 0.65].map((by) => at((plate + by) / count, ARMOUR / 2)))
    }
  }
  return [
    pathOfLines(joints, false, { stroke: 'bulkhead', weight: 0.5, detail: true }),
    pathOfLines(lights, false, { stroke: 'glass', weight: 1.1, detail: true }),
  ]
}

const figuresOf = memoizeLatest((key: string, look: Look): Figure[] => {
  const outline: Region = JSON.parse(key)
  const inner = offset(outline, -ARMOUR)
  const shapes = inLook(look, [
    pathOfLines(outline, true, { fill: 'armour', stroke: 'bulkhead', weight: 1.2 }),
    pathOfLines(inner, true, { fill: 'hull', stroke: 'outline', weight: 0.4 }),
    ...armourMarks(outline).slice(0, look === 'blueprint' ? 1 : 2),
  ])
  return [
    ...drawBowAndStern(outline, look),
    { bounds: grown(boundsOf(outline.flat()), 1), shapes },
    ...tilesOf(inner, look),
  ]
})

/** The same figures for as long as the outline is the same. */
export function drawHull(parts: readonly Octagon[], look: Look): Figure[] {
  if (parts.length === 0) return []
  const outline = outlineOf(JSON.stringify(parts.length > MOST_PARTS ? gathered(parts) : parts))
  return figuresOf(outline, look)
}
