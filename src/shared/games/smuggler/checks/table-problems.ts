// Faults in a table that do not stop a game. Gaps do, so they are among the blockers.
import { quoted } from '../../../base/text'
import { error, setting, warning, type Fix, type Problem } from '../../../format/problem'
import { MOST_CIRCLES } from '../engine/luck'
import type { Level } from '../model/schema'
import { highOf, lowOf, rowAt, TABLES, type Row, type TableId } from '../model/tables'
import { SYSTEM_TYPES } from '../model/terms'
import { rangeText } from '../model/words'

const finite = (total: number) => (Number.isFinite(total) ? total : undefined)
const isBackwards = (row: Row) => lowOf(row) > highOf(row)

export function tableProblems({ tables }: Level, id: TableId): Problem[] {
  const { rows } = tables[id]
  const title = quoted(TABLES[id].title)
  const problems = rows.flatMap((row, index): Problem[] => {
    const path = ['tables', id, 'rows', index]
    if (isBackwards(row)) {
      const message = `In the table ${title}, ${quoted(row.name)} runs backwards, from ${row.from} to ${row.to}.`
      const fix = setting('Swap them', path, { ...row, from: row.to, to: row.from })
      return [error('backwards-row', message, path, fix)]
    }
    const other = rows.findIndex(
      (it) => !isBackwards(it) && lowOf(it) <= highOf(row) && lowOf(row) <= highOf(it),
    )
    if (other === index) return []
    const shared = rangeText({
      from: finite(Math.max(lowOf(row), lowOf(rows[other]))),
      to: finite(Math.min(highOf(row), highOf(rows[other]))),
    })
    const message = `In the table ${title}, ${quoted(rows[other].name)} and ${quoted(row.name)} overlap on ${shared === 'any' ? 'every roll' : shared}.`
    const fix = trimmed(id, rows, index, other) ?? trimmed(id, rows, other, index)
    return [error('table-overlap', message, path, fix)]
  })
  const isEndless =
    id === 'trooperTarget' &&
    rows.length > 0 &&
    !rows.some(({ effects }) => effects?.some(({ kind, amount = 1 }) => kind === 'kill' && amount))
  if (isEndless) {
    const message = `No row of the table ${title} brings a trooper down, so no blaster fight can be won.`
    problems.push(error('no-hit', message, ['tables', id]))
  }
  return problems
}

/** Rows beyond the dice, in a table to whose roll only the system's type and Luck can add. */
export function rowsNeverRolled({ tables }: Level, id: TableId): Problem[] {
  const { rows, modifiers = {} } = tables[id]
  const { title, dice, adds } = TABLES[id]
  if (adds !== '') return []
  const shifts = SYSTEM_TYPES.map((type) => modifiers[type] ?? 0)
  const sum = (sign: number) => shifts.reduce((all, it) => all + (it * sign > 0 ? it : 0), 0)
  const [lowest, highest] = [dice + sum(-1) - MOST_CIRCLES, 6 * dice + sum(1) + MOST_CIRCLES]
  // A total that no row holds goes to the nearest.
  const ends = [rowAt(rows, lowest), rowAt(rows, highest)]
  return rows.flatMap((row, index) => {
    const isBeyond = highOf(row) < lowest || lowOf(row) > highest
    if (!isBeyond || isBackwards(row) || ends.includes(index)) return []
    const message = `In the table ${quoted(title)}, ${quoted(row.name)} can never come up: even with Luck, the total is from ${lowest} to ${highest}.`
    const path = ['tables', id, 'rows', index]
    return warning('row-never-rolled', message, path, { name: `${title}: ${row.name}` })
  })
}

/** Pulls one end of a row clear of the other, if that leaves no total without a row. */
function trimmed(id: TableId, rows: Row[], index: number, other: number): Fix | undefined {
  const [row, kept] = [rows[index], rows[other]]
  const [isBelow, isAbove] = [lowOf(row) < lowOf(kept), highOf(row) > highOf(kept)]
  if (isBelow === isAbove) return undefined
  const [end, total] = isAbove ? ['from', highOf(kept) + 1] : ['to', lowOf(kept) - 1]
  const label = `${isAbove ? 'Start' : 'End'} ${quoted(row.name)} at ${total}`
  return setting(label, ['tables', id, 'rows', index, end], total)
}
