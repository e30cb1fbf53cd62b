// Finds the table in a file as people save it, and gives each row's cells by their headings.
import { LIMITS } from '../../../../base/limits'
import { unique } from '../../../../base/lists'
import { formatCount, listedBriefly } from '../../../../base/text'
import { rowsIn, textIn } from '../../../../format/csv'
import { EditError } from '../../../../format/edits'
import { plain } from '../../../../format/spelling'
import { KEYS, TYPES } from './columns'
import { cited } from './edit'

export const STAT_HEADINGS = unique(
  Object.values(TYPES).flatMap(({ columns }) => columns.map(({ heading }) => heading)),
)

const bare = (heading: string) => plain(heading).replace(/[\s_-]/g, '')
const HEADINGS = new Map([...Object.values(KEYS), ...STAT_HEADINGS].map((it) => [bare(it), it]))
const SEPARATORS = [',', ';', '\t', '|']
const MOST_ROWS_ABOVE_HEADINGS = 50

export interface Line {
  /** Its row, as a spreadsheet numbers it. */
  number: number
  /** How a message begins that is about it. */
  label: string
  cells: Map<string, string>
}

const headingsIn = (row: string[]) => row.map((cell) => HEADINGS.get(bare(cell)))

function isHeader(row: string[]): boolean {
  const known = unique(headingsIn(row).filter(Boolean))
  return known.includes(KEYS.name) && known.length > 1
}

/** The separator with which one of the first rows reads as headings. */
export const separatorOf = (text: string): string | undefined =>
  SEPARATORS.find((separator) =>
    rowsIn(text, separator, { most: MOST_ROWS_ABOVE_HEADINGS, isLenient: true }).some(isHeader),
  )

/** @throws EditError */
export function linesIn(text: string): { lines: Line[]; notes: string[] } {
  const separator = separatorOf(text)
  if (!separator)
    throw new EditError(
      'This is not a cast table: it needs a column headed Name, and others such as Health.',
    )
  const rows = rowsIn(text, separator, { most: LIMITS.castRows + 1 })
  if (rows.length > LIMITS.castRows)
    throw new EditError(`A cast table can have at most ${formatCount(LIMITS.castRows)} rows.`)

  const top = rows.findIndex(isHeader)
  const headings = headingsIn(rows[top])
  const twice = headings.find((it, at) => it && headings.indexOf(it) < at)
  if (twice) throw new EditError(`Row ${top + 1} has two columns headed ${twice}.`)

  const lines = rows.flatMap((row, at): Line[] => {
    const cells = new Map<string, string>()
    row.forEach((cell, column) => headings[column] && cells.set(headings[column], textIn(cell)))
    const isRepeat =
      cells.get(KEYS.name) === rows[top][headings.indexOf(KEYS.name)] && isHeader(row)
    if (at <= top || isRepeat || [...cells.values()].every((cell) => !cell.trim())) return []
    const name = cells.get(KEYS.name)
    const label = `Row ${at + 1}${name ? ` (${cited(name)})` : ''}`
    if (row.slice(headings.length).some(Boolean))
      throw new EditError(`${label} has more cells than there are headings.`)
    return [{ number: at + 1, label, cells }]
  })
  if (lines.length === 0) throw new EditError('The table has no rows under its headings.')

  const unknown = rows[top].filter((cell, column) => cell && !headings[column]).map(cited)
  const note = `Left out, as no column of the cast table: ${listedBriefly(unknown)}.`
  return { lines, notes: unknown.length > 0 ? [note] : [] }
}
