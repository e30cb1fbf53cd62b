// Carries what was typed, pasted or loaded into the levels. All of it is taken, or none.
import { groupBy } from '../../../../base/lists'
import { memoize } from '../../../../base/memoize'
import { clipped, quoted } from '../../../../base/text'
import { EditError, listAt, setField } from '../../../../format/edits'
import type { Path } from '../../../../format/path'
import { plain, speller } from '../../../../format/spelling'
import { mustStayWithinLimits } from '../../../../level/within-limits'
import { SPACESHIP_47_FORMAT } from '../../model/format'
import type { Level } from '../../model/schema'
import { borrow } from '../add'
import { namesBeside, renameAll } from '../names'
import { cellOf, KEYS, TYPES, type CastList, type Column, type Named } from './columns'
import type { Thing } from './table'

/** The thing is named as it is before the edit. */
export interface RowEdit extends Thing {
  /** Those that take its cells. A new name is taken by every level. */
  levels: readonly number[]
  newName?: string
  /** What other rows may still call it, in a file that has been loaded before. */
  formerName?: string
  /** It is added as `newName`, as a copy of `name` where a level has that. */
  isNew?: boolean
  /** By heading. A stat that is not here stays as it is. */
  cells: ReadonlyMap<string, string>
  /** How a message begins that is about this row. */
  label: string
}

export const badCell = ({ label }: Pick<RowEdit, 'label'>, heading: string, cause: string) =>
  new EditError(`${label}, column ${heading}: ${cause}`)

export const cited = (text: string): string => quoted(clipped(text, 60).replace(/\s+/g, ' '))

/** What is named comes before what names it. */
const ORDER: CastList[] = ['weapons', 'enemyTypes', 'attacks', 'heroes', 'allies']

/** A level that nothing changes comes back as the same object. @throws EditError */
export function editCast(levels: readonly Level[], edits: readonly RowEdit[]): Level[] {
  for (const edit of edits) mustBeAName(edit)
  const renames = edits.filter((it) => !it.isNew && (it.newName ?? it.name) !== it.name)
  const weapons = new Map([...formerNames(edits, 'weapons'), ...newNames(renames, 'weapons')])
  let next = levels.map((level) => withNewNames(level, renames))
  for (const list of ORDER) {
    const others = next
    next = next.map((level, index) => {
      const own = edits.filter((it) => it.list === list && it.levels.includes(index))
      return withCells(level, own, { before: levels[index], others, renames, weapons })
    })
  }
  next.forEach((level, at) => mustStayWithinLimits(SPACESHIP_47_FORMAT, levels[at], level))
  return next
}

function mustBeAName(edit: RowEdit): void {
  if (edit.newName === '') throw badCell(edit, KEYS.name, 'It needs a name.')
  if (/\p{Cc}/u.test(edit.newName ?? ''))
    throw badCell(edit, KEYS.name, 'A name cannot hold a line break, a tab or a control code.')
}

const newNames = (renames: readonly RowEdit[], list: CastList) =>
  new Map(renames.filter((it) => it.list === list).map((it) => [it.name, it.newName!]))

const formerNames = (edits: readonly RowEdit[], list: CastList) =>
  edits.flatMap((it) =>
    it.list === list && it.formerName ? [[it.formerName, it.newName ?? it.name] as const] : [],
  )

/** The edits, all of one type, by the list of the level that they belong in. */
function byPath(level: Level, edits: readonly RowEdit[], owners = new Map<string, string>()) {
  const types = new Map(level.enemyTypes.map(({ name }, at) => [name, at] as const).reverse())
  return [...groupBy(edits, ({ owner }) => owner)].flatMap(([owner, group]) => {
    const type = owner === undefined ? undefined : types.get(owners.get(owner) ?? owner)
    if (owner !== undefined && type === undefined) return []
    const path: Path = type === undefined ? [group[0].list] : ['enemyTypes', type, 'attacks']
    return { path, group }
  })
}

const taken = (edit: RowEdit, level: Level) =>
  badCell(edit, KEYS.name, `${cited(edit.newName!)} is already taken in ${cited(level.title)}.`)

function withNewNames(level: Level, renames: readonly RowEdit[]): Level {
  // Attacks go before their types, by whose old names they are found.
  const byList = groupBy(renames, ({ list }) => list)
  const groups = ORDER.toReversed().flatMap((list) => byPath(level, byList.get(list) ?? []))
  const next = groups.reduce(
    (sofar, { path, group }) => renameAll(sofar, path, newNames(group, group[0].list)),
    level,
  )
  for (const { path, group } of groups) {
    const had = new Set(listAt<Named>(level, path).map(({ name }) => name))
    const holders = groupBy(namesBeside(next, path), plain)
    const clash = group.find(
      (it) => had.has(it.name) && holders.get(plain(it.newName!))!.length > 1,
    )
    if (clash) throw taken(clash, level)
  }
  return next
}

interface Context {
  /** The level before anything was renamed. */
  before: Level
  others: readonly Level[]
  renames: readonly RowEdit[]
  /** The new name for each old one. */
  weapons: ReadonlyMap<string, string>
}

type Stock = NonNullable<Column['names']>

const spellerOf = memoize((entries: Named[]) => speller(entries.map(({ name }) => name)))
const STOCK_WORDS: Record<Stock, string> = {
  weapons: 'weapon',
  powers: 'power',
  statuses: 'status',
}

function withCells(start: Level, edits: readonly RowEdit[], context: Context): Level {
  if (edits.length === 0) return start
  const { before, others, renames, weapons } = context
  const oldWeapon = speller(weapons.keys())
  let level = start

  /** By its new name or its old one. What only another level has is brought from there. */
  function lookUp(list: Stock, typed: string): string {
    const renamed = list === 'weapons' ? weapons.get(oldWeapon(typed) ?? '') : undefined
    for (const wanted of [typed, renamed ?? typed]) {
      for (const source of [level, ...others]) {
        const name = spellerOf(source[list] ?? [])(wanted)
        if (name === undefined) continue
        if (source === level) return name
        level = borrow(level, source, [{ list, name }]).level
        if (level[list]?.some((it) => it.name === name)) return name
        throw new EditError(`${cited(name)} cannot be added to ${cited(level.title)} by that name.`)
      }
    }
    throw new EditError(`There is no ${STOCK_WORDS[list]} called ${cited(typed)}.`)
  }

  for (const { path, group } of byPath(start, edits, newNames(renames, 'enemyTypes'))) {
    const [entries, old] = [[...listAt<Named>(start, path)], listAt<Named>(before, path)]
    const places = new Map(old.map(({ name }, at) => [name, at] as const).reverse())
    const names = new Set(namesBeside(start, path).map(plain))
    for (const edit of group) {
      let at = places.get(edit.name)
      if (edit.isNew) {
        const [name, model] = [edit.newName!, entries[at ?? -1]]
        // A copy of an enemy type has come with its attacks.
        at = edit.list === 'attacks' ? entries.findIndex((it) => it.name === name) : -1
        if (at < 0 && names.has(plain(name))) throw taken(edit, level)
        if (at < 0) at = entries.push({ ...model, name }) - 1
        names.add(plain(name))
      }
      if (at !== undefined) entries[at] = withStats(entries[at], old[at], edit, lookUp)
    }
    level = setField(level, path, entries)
  }
  return level
}

const tidy = (cell: string | number) => String(cell).normalize().replace(/\s+/g, ' ').trim()

/** A cell that says what the table would show changes nothing, so a default stays a default. */
function withStats(
  start: Named,
  old: Named | undefined,
  edit: RowEdit,
  lookUp: (list: Stock, name: string) => string,
): Named {
  let entry = start
  for (const column of TYPES[edit.list].columns) {
    const { heading, field, names } = column
    const text = edit.cells.get(heading)
    if (column.isRequired && !(text ?? field in entry))
      throw badCell(edit, heading, 'It needs a value.')
    if (text === undefined) continue
    // A list that was not touched follows any new names by itself.
    if (old && tidy(text) === tidy(cellOf(column, names ? old : entry))) continue
    try {
      const value = column.read(text)
      const meant = names ? (value as string[] | undefined)?.map((it) => lookUp(names, it)) : value
      const next = setField(entry, [field], meant)
      if (column.isRequired || cellOf(column, next) !== cellOf(column, entry)) entry = next
    } catch (error) {
      if (!(error instanceof EditError)) throw error
      throw badCell(edit, heading, `${names ? '' : `${cited(text)} will not do. `}${error.message}`)
    }
  }
  return entry
}
