// A map at true size, cut into a grid of tiles.
import { along, boundsOf, grown, passage, segmentsOf, type Rect } from '../../base/geometry'
import type { Figure, Shape } from '../../drawing/shapes'
import { letterAt } from '../../map/letters'

/** How much of the map two neighbouring pages both show. */
export const OVERLAP = 10
/** More than half the widest stroke. */
const STROKE = 2

/** The map's edges and the seams between them, in order. */
export interface Grid {
  columns: number[]
  rows: number[]
}

/** Its place in the grid's reading order. */
export type Cell = number

export interface Cutting {
  grid: Grid
  /** Those with something on them. */
  cells: Cell[]
  /** For thin tiles, and for what the seams run through. */
  blemishes: number
}

export const isLine = (shape: Shape) => shape.kind === 'line'

function placeOf(cell: Cell, { columns }: Grid) {
  const across = columns.length - 1
  return { column: cell % across, row: Math.floor(cell / across) }
}

export function areaOf(cell: Cell, grid: Grid): Rect {
  const { column, row } = placeOf(cell, grid)
  const [x, y] = [grid.columns[column], grid.rows[row]]
  return { x, y, width: grid.columns[column + 1] - x, height: grid.rows[row + 1] - y }
}

/** What lies beyond the edges counts as in the first or last stretch. */
function stretchAt(edges: readonly number[], at: number): number {
  let [low, high] = [0, edges.length - 2]
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (edges[middle] <= at) low = middle
    else high = middle - 1
  }
  return low
}

/** The cells within `reach` of a figure, some perhaps twice. */
export function cellsNear({ bounds, shapes }: Figure, { columns, rows }: Grid, reach = 0): Cell[] {
  const cells: Cell[] = []
  const addRow = (row: number, { x, width }: Rect) => {
    const last = stretchAt(columns, x + width)
    for (let column = stretchAt(columns, x); column <= last; column++)
      cells.push(row * (columns.length - 1) + column)
  }
  const eachRow = ({ y, height }: Rect, visit: (row: number) => void) => {
    const last = stretchAt(rows, y + height)
    for (let row = stretchAt(rows, y); row <= last; row++) visit(row)
  }

  const whole = grown(bounds, reach)
  const isInOneCell =
    stretchAt(columns, whole.x) === stretchAt(columns, whole.x + whole.width) &&
    stretchAt(rows, whole.y) === stretchAt(rows, whole.y + whole.height)
  if (isInOneCell || !shapes.every(isLine) || shapes.some(({ closed }) => closed)) {
    eachRow(whole, (row) => addRow(row, whole))
    return cells
  }

  // A slanting or bent line misses most of the cells under its bounds.
  for (const [a, b] of shapes.flatMap(({ points }) => segmentsOf(points))) {
    const near = grown(boundsOf([a, b]), STROKE + reach)
    eachRow(near, (row) => {
      const band = { ...near, y: rows[row], height: rows[row + 1] - rows[row] }
      const ends = passage(a, b, grown(band, STROKE + reach))?.map((share) => along(a, b, share))
      if (ends) addRow(row, grown(boundsOf(ends), STROKE + reach))
    })
  }
  return cells
}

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
