// A map at true size, cut into tiles.
import { boundsOf, grown, segmentsOf, type Rect } from '../../base/geometry'
import type { Figure, Shape } from '../../drawing/shapes'
import { letterAt } from '../../map/letters'
import type { Cutting } from './seams'
import { areaOf, cellsNear, isLine, OVERLAP, placeOf, STROKE } from './tile-grid'

export interface Tile {
  column: number
  row: number
  /** Its own part of the map. */
  area: Rect
  /** What its page shows: half the overlap more, beyond each seam. */
  shown: Rect
  /** In painting order. */
  shapes: Shape[]
}

export const tileName = ({ column, row }: Pick<Tile, 'column' | 'row'>): string =>
  `${letterAt(column)}${row + 1}`

/** In reading order. */
export function tilesOf(map: readonly Figure[], { grid, cells }: Cutting): Tile[] {
  const shapes = new Map(cells.toSorted((a, b) => a - b).map((cell) => [cell, [] as Shape[]]))
  for (const piece of map.flatMap(piecesOf)) {
    for (const cell of new Set(cellsNear(piece, grid, OVERLAP / 2 + STROKE)))
      for (const shape of piece.shapes) shapes.get(cell)?.push(shape)
  }
  const past = (edges: readonly number[], index: number, way: number) =>
    edges[index] + (index > 0 && index < edges.length - 1 ? (way * OVERLAP) / 2 : 0)
  return Array.from(shapes, ([cell, own]) => {
    const { column, row } = placeOf(cell, grid)
    const shown = boundsOf([
      { x: past(grid.columns, column, -1), y: past(grid.rows, row, -1) },
      { x: past(grid.columns, column + 1, 1), y: past(grid.rows, row + 1, 1) },
    ])
    return { column, row, area: areaOf(cell, grid), shown, shapes: own }
  })
}

/** A long wall is taken a stretch at a time, or every tile along it would hold all of it. */
function piecesOf(figure: Figure): Figure[] {
  const [line] = figure.shapes
  if (figure.shapes.length !== 1 || !isLine(line) || line.dash || line.closed) return [figure]
  return segmentsOf(line.points).map((points) => ({
    bounds: grown(boundsOf(points), STROKE),
    shapes: [{ ...line, points }],
  }))
}
