// The cast as the grid shows it: each type of thing under headings of its own, to keep it narrow.
import type { CellEdit, GridCell } from '@renderer/ui/grid'
import { groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/text'
import { labelsOf, type CastLevel } from '@shared/campaign/cast'
import type { Cell } from '@shared/format/csv'
import { CAST_LISTS, KEYS, typeName, TYPES } from '@shared/games/spaceship47/edits/cast/columns'
import { cited, type RowEdit } from '@shared/games/spaceship47/edits/cast/edit'
import { levelsText } from '@shared/games/spaceship47/edits/cast/file'
import {
  castRows,
  titleOf,
  type CastChange,
  type CastRow,
} from '@shared/games/spaceship47/edits/cast/table'
import type { Level } from '@shared/games/spaceship47/model/schema'

export interface CastCell extends GridCell {
  row?: CastRow
  heading?: string
}

/** `changes` has a list for each level. */
export function castGrid(sources: CastLevel<Level>[], changes: CastChange[][]): CastCell[][] {
  const [levels, labels] = [sources.map(({ level }) => level), labelsOf(sources)]
  const changed = changes.map((list) => groupBy(list, ({ place }) => place))

  function levelsOf(row: CastRow): string {
    const others = labels.filter((_, at) => !row.levels.includes(at))
    const isMost = others.length > 0 && others.length < row.levels.length
    return isMost ? `All but ${listed(others)}` : levelsText(labels, row)
  }

  function cellsOf(row: CastRow): CastCell[] {
    const own = changed[row.levels[0]].get(row.place) ?? []
    const cell = (heading: string, value: Cell, more?: Partial<GridCell>): CastCell => ({
      ...{ row, heading, value },
      label: `${titleOf(row)}, ${heading}`,
      isChanged: own.some((it) => (it.heading ?? KEYS.name) === heading),
      ...more,
    })
    return [
      cell(KEYS.name, row.name),
      ...(levels.length > 1 ? [cell(KEYS.levels, levelsOf(row), { isFixed: true })] : []),
      ...(row.owner === undefined ? [] : [cell(KEYS.owner, row.owner, { isFixed: true })]),
      ...TYPES[row.list].columns.map(({ heading }, at) =>
        cell(heading, row.cells[at], { differs: row.differs[at] }),
      ),
    ]
  }

  return CAST_LISTS.flatMap((list) => {
    const rows = castRows(levels, list).map(cellsOf)
    const headings = rows.at(0)?.map(({ heading }, at) => {
      const value = at === 0 ? typeName(list) : heading!
      return { value, label: `Heading ${value}`, isHeading: true, isFixed: true }
    })
    return headings ? [headings, ...rows] : []
  })
}

export const rowEdits = (edits: CellEdit<CastCell>[]): RowEdit[] =>
  [...groupBy(edits, ({ cell }) => cell.row!)].map(([row, own]) => {
    const cells = new Map(own.map(({ cell, text }) => [cell.heading!, text]))
    return { ...row, cells, newName: cells.get(KEYS.name), label: `Row ${cited(titleOf(row))}` }
  })
