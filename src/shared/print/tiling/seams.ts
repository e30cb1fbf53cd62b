// Where to cut a map: into the fewest tiles, each with a fair share of it, and between sections.
import { grown, sharedArea, type Rect, type Size } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { extentOf } from '../../drawing/map-drawing'
import type { Figure } from '../../drawing/shapes'
import { areaOf, cellsNear, isLine, OVERLAP, type Cell, type Cutting, type Grid } from './tiles'

/** Room for an outline, which lies astride its figure's bounds. */
const OUTLINE = 0.75
const NARROWEST = 40
/** How far apart, in millimetres, the places are at which a seam is tried. */
const NUDGE = 5
/** Moving seams one by one is too slow for a larger map, where a thin tile matters less. */
const FEW = { cells: 30, figures: 600 }
/** How many of the best plain grids to improve on. */
const STARTS = 3
/** What a wall, a link or a label adds to a tile, in square millimetres: a tenth of a space. */
const SCENERY_AREA = 50
/** A tile with less than this share of the average is thin. */
const FAIR_SHARE = 0.6
/** An all but empty tile is as bad as a seam through this many figures. */
const SCRAP = 20

export const betterFirst = (a: Cutting, b: Cutting): number =>
  a.cells.length - b.cells.length || a.blemishes - b.blemishes

/** For tiles that are each seen through a window of that size. None past the limit on pages. */
export function bestCutting(map: readonly Figure[], window: Size): Cutting | undefined {
  const { x, y, width, height } = grown(extentOf(map), OUTLINE)
  const plain = plainEdges(y, height, window.height)
    .flatMap((rows) => plainEdges(x, width, window.width).map((columns) => ({ columns, rows })))
    .flatMap((grid) => cutAlong(grid, map, LIMITS.pages) ?? [])
    .sort(betterFirst)
  const isSmall = ({ grid }: Cutting) =>
    map.length <= FEW.figures && (grid.columns.length - 1) * (grid.rows.length - 1) <= FEW.cells
  return plain
    .slice(0, STARTS)
    .map((cutting) => (isSmall(cutting) ? improved(cutting, map, window) : cutting))
    .sort(betterFirst)[0]
}

/** The same tiles, with the outer ones showing as much more of `extent` as their pages have room for. */
export function reachingOut(cutting: Cutting, extent: Rect, window: Size): Cutting {
  const { x, y, width, height } = grown(extent, OUTLINE)
  const widened = (edges: number[], from: number, to: number, room: number) => {
    const last = edges.length - 1
    const spareIn = (tile: number) =>
      room - (last > 1 ? OVERLAP / 2 : 0) - (edges[tile + 1] - edges[tile])
    // A tile that is at both ends shares its room between them.
    const [before, after] = [0, last - 1].map((tile) => spareIn(tile) / (last > 1 ? 1 : 2))
    return edges
      .with(0, Math.max(from, edges[0] - before))
      .with(last, Math.min(to, edges[last] + after))
  }
  const columns = widened(cutting.grid.columns, x, x + width, window.width)
  const rows = widened(cutting.grid.rows, y, y + height, window.height)
  return { ...cutting, grid: { columns, rows } }
}

/** Equal tiles, then full ones with the spare room at either end or both. */
function plainEdges(start: number, length: number, window: number): number[][] {
  // The map's own edges need no overlap.
  const [shared, step] = [length - OVERLAP, window - OVERLAP]
  const count = Math.ceil(shared / step)
  if (count <= 1) return [[start, start + length]]
  const edges = (pitch: number, shift: number) => [
    start,
    ...Array.from({ length: count - 1 }, (_, at) => start + OVERLAP / 2 + (at + 1) * pitch - shift),
    start + length,
  ]
  const spare = count * step - shared
  return [edges(shared / count, 0), ...[0.5, 0, 1].map((share) => edges(step, spare * share))]
}

/** Moves each seam in turn to its best place, until none gains by moving. */
function improved(start: Cutting, map: readonly Figure[], window: Size): Cutting {
  let [best, before] = [start, undefined as Cutting | undefined]
  while (best !== before) {
    before = best
    for (const axis of ['columns', 'rows'] as const) {
      const room = axis === 'columns' ? window.width : window.height
      for (let seam = 1; seam < best.grid[axis].length - 1; seam++) {
        const { grid } = best
        for (const at of placesFor(seam, grid[axis], room)) {
          const moved = { ...grid, [axis]: grid[axis].with(seam, at) }
          const tried = cutAlong(moved, map, best.cells.length)
          if (tried && betterFirst(tried, best) < -0.01) best = tried
        }
      }
    }
  }
  return best
}

/** Where a seam may go, with the tiles on both sides of it still fitting their pages. */
function placesFor(seam: number, edges: readonly number[], window: number): number[] {
  const [before, after] = [edges[seam - 1], edges[seam + 1]]
  const longest = (isAtEdge: boolean) => window - (isAtEdge ? OVERLAP / 2 : OVERLAP)
  const from = Math.max(before + NARROWEST, after - longest(seam === edges.length - 2))
  const to = Math.min(after - NARROWEST, before + longest(seam === 1))
  const steps = Math.ceil((to - from) / NUDGE)
  if (steps <= 0) return []
  return Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps)
}

/** None if it takes more than `most` tiles. */
function cutAlong(grid: Grid, map: readonly Figure[], most: number): Cutting | undefined {
  const held = new Map<Cell, number>()
  let [total, cuts] = [0, 0]
  for (const figure of map) {
    const cells = cellsNear(figure, grid)
    // A seam hardly shows on a wall or a link.
    if (!figure.shapes.every(isLine)) cuts += cells.length - 1
    const isScenery = figure.shapes.every(({ kind }) => kind === 'line' || kind === 'text')
    for (const cell of cells) {
      const share = isScenery ? SCENERY_AREA : sharedArea(figure.bounds, areaOf(cell, grid))
      total += share
      if (held.set(cell, (held.get(cell) ?? 0) + share).size > most) return undefined
    }
  }
  const fair = (FAIR_SHARE * total) / held.size
  let blemishes = cuts
  for (const share of held.values()) if (share < fair) blemishes += SCRAP * (1 - share / fair) ** 2
  return { grid, cells: [...held.keys()], blemishes }
}
