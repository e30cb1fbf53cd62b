// Tables as spreadsheets save, copy and paste them. The browser builds need nothing of Node's.
import { CsvError, parse } from 'csv-parse/browser/esm/sync'
import { stringify } from 'csv-stringify/browser/esm/sync'
import { EditError } from './edits'

export type Cell = string | number

/** Without it, a spreadsheet may not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Any separator is quoted, since a spreadsheet may split at more than one. */
const written = (rows: Cell[][], delimiter: string, eof: boolean) =>
  stringify(rows, { delimiter, eof, record_delimiter: '\r\n', quoted_match: /[,;\t\r\n]/ })

export const csvText = (rows: Cell[][]): string => BYTE_ORDER_MARK + written(rows, ',', true)

export const clipboardText = (rows: Cell[][]): string => written(rows, '\t', false)

/** Several names in one cell. */
export const listText = (names: string[]): string => written([names], ', ', false)

export const listIn = (text: string): string[] =>
  rowsIn(text, [',', ';'])
    .flat()
    .filter((name) => name !== '')

/** Empty rows count, as in a spreadsheet. @throws EditError at a broken row, unless lenient. */
export function rowsIn(
  text: string,
  delimiter: string | string[],
  { most, isLenient }: { most?: number; isLenient?: boolean } = {},
): string[][] {
  try {
    return parse(text, {
      delimiter,
      to: most,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_error: isLenient,
      trim: true,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new EditError(`Row ${Number(error.records) + 1} has a quotation mark out of place.`)
  }
}

/** What a spreadsheet would take for a formula, a number, a date, a truth value or an error. */
const NOT_TEXT = [
  /^[\s=+\-@'#]/,
  /^[^\p{L}\p{N}]*\p{N}/u,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|t?ember|ober)?\W*\d/i,
  /^(true|false|wahr|falsch|vrai|faux|verdadero|falso|vero)\s*$/i,
]

const needsApostrophe = (text: string) => NOT_TEXT.some((pattern) => pattern.test(text))

/** An apostrophe in front keeps text as it is in a spreadsheet, where quotes do not. */
export const asText = (cell: Cell): Cell =>
  typeof cell === 'string' && needsApostrophe(cell) ? `'${cell}` : cell

/** Undoes `asText`, whether or not the spreadsheet has kept the apostrophe. */
export const textIn = (cell: string): string =>
  cell.startsWith("'") && needsApostrophe(cell.slice(1)) ? cell.slice(1) : cell
