// Cuts a map at true size into tiles.
import { extentOf } from '../drawing/map-drawing'
import type { Figure, Shape } from '../drawing/shapes'
import { LIMITS } from '../level/limits'
import { along, boundsOf, grown, passage, segmentsOf, type Point, type Rect } from '../map/geometry'
import type { Size } from './paper'

/** How much of the map two neighbouring pages both show. */
export const OVERLAP = 10
/** More than half the widest stroke. */
const STROKE = 2

export interface Tile {
  column: number
  row: number
  /** Its own part of the map. Its page shows half the overlap more, on every side. */
  area: Rect
}

/** A grid whose first tile is `first`, less the tiles with nothing on them. In reading order. */
export interface Tiling {
  first: Rect
  tiles: Tile[]
}

const KEY_ROW = 2 ** 16
const isLine = (shape: Shape) => shape.kind === 'line'

/** A long wall is taken a stretch at a time, or every tile along it would hold all of it. */
function piecesOf(figure: Figure): Figure[] {
  const [line] = figure.shapes
  if (figure.shapes.length !== 1 || !isLine(line) || line.dash || line.closed) return [figure]
  return segmentsOf(line.points).map((points) => ({
    bounds: grown(boundsOf(points), STROKE),
    shapes: [{ ...line, points }],
  }))
}

/** The cells within `reach` of a figure. A slanting line misses most of those under its bounds. */
function* cellsNear({ bounds, shapes }: Figure, first: Rect, reach: number): Generator<number> {
  const cell = (at: number, start: number, step: number) =>
    Math.max(0, Math.floor((at - start) / step))
  const columnAt = (x: number) => cell(x, first.x, first.width)
  const rowAt = (y: number) => cell(y, first.y, first.height)
  function* under(rect: Rect) {
    const { x, y, width, height } = grown(rect, reach)
    for (let row = rowAt(y); row <= rowAt(y + height); row++)
      for (let column = columnAt(x); column <= columnAt(x + width); column++)
        yield row * KEY_ROW + column
  }
  function* alongSegment(a: Point, b: Point) {
    const { x, y, width, height } = grown(boundsOf([a, b]), STROKE + reach)
    for (let row = rowAt(y); row <= rowAt(y + height); row++) {
      const band = { x, y: first.y + row * first.height, width, height: first.height }
      const shares = passage(a, b, grown(band, STROKE + reach))
      if (!shares) continue
      const part = grown(boundsOf(shares.map((share) => along(a, b, share))), STROKE + reach)
      for (let column = columnAt(part.x); column <= columnAt(part.x + part.width); column++)
        yield row * KEY_ROW + column
    }
  }
  if (!shapes.every(isLine)) return yield* under(bounds)
  for (const { points, closed } of shapes) {
    if (closed) yield* under(boundsOf(points))
    else for (const [a, b] of segmentsOf(points)) yield* alongSegment(a, b)
  }
}

function usedCells(map: readonly Figure[], first: Rect, most: number): number[] | undefined {
  const used = new Set<number>()
  for (const figure of map)
    for (const key of cellsNear(figure, first, 0)) if (used.add(key).size > most) return undefined
  return [...used].sort((a, b) => a - b)
}

/** The fewest tiles, each seen through a window of that size. None past the limit on pages. */
export function tilingOf(map: readonly Figure[], window: Size): Tiling | undefined {
  const [width, height] = [window.width - OVERLAP, window.height - OVERLAP]
  const extent = grown(extentOf(map), STROKE)
  const slack = (length: number, step: number) => Math.ceil(length / step) * step - length
  let best: Tiling | undefined
  // Centred, unless the map leaves more tiles empty when it is pushed to one side.
  for (const down of [0.5, 0, 1]) {
    for (const across of [0.5, 0, 1]) {
      const x = extent.x - slack(extent.width, width) * across
      const y = extent.y - slack(extent.height, height) * down
      const first = { x, y, width, height }
      const cells = usedCells(map, first, best ? best.tiles.length - 1 : LIMITS.pages)
      if (cells) best = { first, tiles: cells.map((key) => tileAt(key, first)) }
    }
  }
  return best
}

function tileAt(key: number, first: Rect): Tile {
  const [column, row] = [key % KEY_ROW, Math.floor(key / KEY_ROW)]
  const corner = { x: first.x + column * first.width, y: first.y + row * first.height }
  return { column, row, area: { ...first, ...corner } }
}

/** For each tile, the shapes that show on its page, in painting order. */
export function shapesOnTiles(map: readonly Figure[], { first, tiles }: Tiling): Shape[][] {
  const shapes = new Map(tiles.map(({ column, row }) => [row * KEY_ROW + column, [] as Shape[]]))
  for (const piece of map.flatMap(piecesOf)) {
    for (const key of new Set(cellsNear(piece, first, OVERLAP / 2 + STROKE)))
      for (const shape of piece.shapes) shapes.get(key)?.push(shape)
  }
  return [...shapes.values()]
}
