// The ranges of a grid of cells, whose rows need not be of one length.
import { asText, clipboardText, rowsIn, textIn, type Cell } from '@shared/format/csv'
import { EditError } from '@shared/format/edits'

export interface GridCell {
  value: Cell
  /** Its row and its column, in words. */
  label: string
  isHeading?: boolean
  isFixed?: boolean
  isChanged?: boolean
  /** From the same cell in another row of the same thing. */
  differs?: boolean
}

export interface CellEdit<Item> {
  cell: Item
  text: string
}

export interface Spot {
  row: number
  column: number
}

export interface CellRange {
  first: Spot
  last: Spot
}

export const rangeBetween = (a: Spot, b: Spot): CellRange => ({
  first: { row: Math.min(a.row, b.row), column: Math.min(a.column, b.column) },
  last: { row: Math.max(a.row, b.row), column: Math.max(a.column, b.column) },
})

export const isWithin = ({ first, last }: CellRange, row: number, column: number): boolean =>
  row >= first.row && row <= last.row && column >= first.column && column <= last.column

const cellsIn = <Item>(rows: Item[][], { first, last }: CellRange): Item[][] =>
  rows.slice(first.row, last.row + 1).map((row) => row.slice(first.column, last.column + 1))

export const copied = (rows: GridCell[][], range: CellRange): string =>
  clipboardText(cellsIn(rows, range).map((row) => row.map(({ value }) => asText(value))))

/** The same text in each cell of the range that can take any. */
export const filled = <Item extends GridCell>(rows: Item[][], range: CellRange, text: string) =>
  cellsIn(rows, range)
    .flat()
    .flatMap((cell): CellEdit<Item>[] => (cell.isFixed ? [] : [{ cell, text }]))

/** One cell fills the range. More go from its top left corner. @throws EditError */
export function pasted<Item extends GridCell>(rows: Item[][], range: CellRange, clip: string) {
  const block = rowsIn(clip, '\t').map((row) => row.map(textIn))
  if (block.flat().length <= 1) return filled(rows, range, block.at(0)?.[0] ?? '')
  return block.flatMap((line, down) =>
    line.flatMap((text, across): CellEdit<Item>[] => {
      const cell = rows.at(range.first.row + down)?.at(range.first.column + across)
      if (text === String(cell?.value ?? '').trim()) return []
      if (cell && !cell.isFixed) return [{ cell, text }]
      const where = cell ? `on “${cell.label}”, which cannot be changed` : 'outside the table'
      throw new EditError(
        `Row ${down + 1}, column ${across + 1} of what was pasted falls ${where}.`,
      )
    }),
  )
}
