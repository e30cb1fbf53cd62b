// The hull's armour, and the machinery between the rooms.
import { Random } from '../../base/dice/random'
import { along, boundsOf, distance, grown, type Point, type Rect } from '../../base/geometry'
import { memoizeLatest } from '../../base/memoize'
import {
  edgesOf,
  intersectionOf,
  offset,
  split,
  type Region,
  type Segment,
} from '../../base/polygons'
import type { Look } from '../../map/schema'
import { inLook } from '../look'
import { pathOfLines, type Figure, type Shape } from '../shapes'
import { hatching } from './floors'
import { hullOutline } from './hull-outline'
import { octagonOf, ringOf, type Octagon } from './octagon'
import { drawBowAndStern } from './ship-ends'

const ARMOUR = 5.5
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

const figuresOf = memoizeLatest((outline: Region, look: Look): Figure[] => {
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
export const drawHull = (parts: readonly Octagon[], look: Look): Figure[] =>
  parts.length > 0 ? figuresOf(hullOutline(parts), look) : []
