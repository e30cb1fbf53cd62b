// The cast table as a CSV file.
import { LIMITS } from '../../../../base/limits'
import { ALL_LEVELS, labelsOf, type Cast, type CastLevel } from '../../../../campaign/cast'
import { asText, csvText, listText, type Cell } from '../../../../format/csv'
import { decode } from '../../../../format/decode'
import { EditError } from '../../../../format/edits'
import { FileError } from '../../../../format/file-error'
import type { Level } from '../../model/schema'
import { CAST_LISTS, KEYS, typeName, TYPES } from './columns'
import { editCast } from './edit'
import { linesIn, STAT_HEADINGS } from './lines'
import { editsFor } from './match'
import { castChanges, castRows, type CastRow } from './table'

type Sources = readonly CastLevel<Level>[]

export const levelsText = (labels: string[], { levels }: CastRow): string =>
  levels.length === labels.length ? ALL_LEVELS : listText(levels.map((at) => labels[at]))

/** The figures that are most often changed come first. */
const FIRST = ['Health', 'Physique', 'Vision', 'Intelligence', 'Fortitude', 'Reflex', 'Will']

function toCsv(sources: Sources): string {
  const [levels, labels] = [sources.map(({ level }) => level), labelsOf(sources)]
  const headings = [
    ...[KEYS.type, KEYS.name, KEYS.owner],
    ...(levels.length > 1 ? [KEYS.levels] : []),
    ...new Set([...FIRST, 'Damage', 'Strength', ...STAT_HEADINGS]),
    KEYS.savedAs,
  ]
  const rows = CAST_LISTS.flatMap((list) => castRows(levels, list)).map((row) => {
    const cells = new Map<string, Cell | undefined>([
      [KEYS.type, typeName(row.list)],
      [KEYS.name, row.name],
      [KEYS.owner, row.owner],
      [KEYS.levels, levelsText(labels, row)],
      [KEYS.savedAs, row.name],
      ...TYPES[row.list].columns.map(({ heading }, at) => [heading, row.cells[at]] as const),
    ])
    return headings.map((heading) => asText(cells.get(heading) ?? ''))
  })
  return csvText([headings, ...rows])
}

/** For a table with its headings, from a file or the clipboard. @throws EditError */
export function fromText(sources: Sources, text: string) {
  const table = linesIn(text)
  const { edits, notes } = editsFor(sources, table.lines)
  const levels = sources.map(({ level }) => level)
  return { levels: editCast(levels, edits), notes: [...table.notes, ...notes] }
}

function fromCsv(sources: Sources, bytes: Uint8Array, file: string) {
  if (/\.(xlsx?|ods|numbers)$/i.test(file))
    throw new FileError(file, 'This is a spreadsheet’s own file. Save it as CSV (UTF-8).')
  if (bytes.length > LIMITS.castBytes)
    throw new FileError(file, `A cast table can be at most ${LIMITS.castBytes / 2 ** 20} MB.`)
  try {
    return fromText(sources, decode(bytes, file))
  } catch (error) {
    throw error instanceof EditError ? new FileError(file, error.message) : error
  }
}

export const SPACESHIP_47_CAST: Cast<Level> = { toCsv, fromCsv, changes: castChanges }
