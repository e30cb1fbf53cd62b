// Works out which thing each row of a file is about, in which levels, and whether it is renamed or new.
import { groupBy, unique } from '../../../../base/lists'
import { counted, listed, listedBriefly } from '../../../../base/text'
import { ALL_LEVELS, labelsOf, type CastLevel } from '../../../../campaign/cast'
import { listIn } from '../../../../format/csv'
import { plain, speller } from '../../../../format/spelling'
import type { Level } from '../../model/schema'
import { CAST_LISTS, KEYS, typeName, TYPES, type CastList } from './columns'
import { badCell, cited, type RowEdit } from './edit'
import { STAT_HEADINGS, type Line } from './lines'
import { castRows, type CastRow } from './table'

interface Placed extends Line {
  list: CastList
  name: string
  /** The levels that it names, if it names some. */
  only?: number[]
}

/** Each missing thing is compared with each unknown row. */
const MOST_COMPARED = 50

/** @throws EditError */
export function editsFor(sources: readonly CastLevel<Level>[], lines: readonly Line[]) {
  const levels = sources.map(({ level }) => level)
  const rows = new Map(CAST_LISTS.map((list) => [list, castRows(levels, list)]))
  const [typeOf, levelsOf] = [typeFinder(rows), levelFinder(sources)]
  const all = lines.map((line): Placed => {
    const [list, name] = [typeOf(line), line.cells.get(KEYS.name)]
    if (!name?.trim()) throw badCell(line, KEYS.name, 'It needs a name.')
    mustHaveOnlyOwnStats(line, list)
    return { ...line, list, name, only: levelsOf(line) }
  })
  const placed = all.filter(({ only }) => only?.length !== 0)
  const skipped = counted(all.length - placed.length, 'row')
  const notes =
    placed.length < all.length ? [`Left out, as meant for other levels: ${skipped}.`] : []
  const matched = (group: Placed[], known: CastRow[], owner?: string) =>
    matchGroup(group, known, levels, notes).map((edit) => ({ ...edit, owner }))

  const byList = groupBy(placed, ({ list }) => list)
  const edits = [...byList].flatMap(([list, group]) =>
    list === 'attacks' ? [] : matched(group, rows.get(list)!),
  )
  const attacks = groupBy(rows.get('attacks')!, ({ owner }) => owner)
  const ownerOf = ownerFinder(rows, edits)
  for (const [owner, group] of groupBy(byList.get('attacks') ?? [], ownerOf))
    edits.push(...matched(group, attacks.get(owner) ?? [], owner))
  return { edits, notes }
}

/** Without a type, a row is of the one that has something by its name. */
function typeFinder(rows: Map<CastList, CastRow[]>) {
  const spellers = new Map([...rows].map(([list, it]) => [list, speller(it.map((r) => r.name))]))
  return (line: Line): CastList => {
    const cell = (key: string) => line.cells.get(key) ?? ''
    const typed = plain(cell(KEYS.type))
    const fits = CAST_LISTS.filter((list) =>
      typed
        ? TYPES[list].words.some((word) => plain(word) === typed)
        : [KEYS.name, KEYS.savedAs].some((key) => spellers.get(list)!(cell(key))),
    )
    if (fits.length === 1) return fits[0]
    const cause = typed ? `${cited(cell(KEYS.type))} will not do.` : 'It needs a type.'
    throw badCell(line, KEYS.type, `${cause} Use ${listed(CAST_LISTS.map(typeName), 'or')}.`)
  }
}

/** A level by itself takes its own rows from its campaign's table. */
function levelFinder(sources: readonly CastLevel[]) {
  const labels = labelsOf(sources)
  const places = new Map(
    sources.flatMap(({ path }, at) => [path, labels[at]].map((it) => [it, at])),
  )
  const spelt = speller(places.keys())
  return (line: Line): number[] | undefined => {
    const text = line.cells.get(KEYS.levels) ?? ''
    if (!spelt(text) && ['', 'all', plain(ALL_LEVELS)].includes(plain(text))) return undefined
    return (spelt(text) ? [text] : listIn(text)).flatMap((name) => {
      const found = places.get(spelt(name) ?? '')
      if (found !== undefined || sources.length === 1) return found ?? []
      throw badCell(line, KEYS.levels, `The campaign has no level called ${cited(name)}.`)
    })
  }
}

/** An attack's row may give its enemy type's old name or its new one, or none if only one has it. */
function ownerFinder(rows: Map<CastList, CastRow[]>, edits: RowEdit[]) {
  const types = edits.filter(({ list }) => list === 'enemyTypes')
  const owners = new Map([
    ...types.flatMap(({ name, newName, formerName, isNew }) =>
      [formerName, newName].flatMap((it) => (it ? [[it, isNew ? it : name] as const] : [])),
    ),
    ...rows.get('enemyTypes')!.map(({ name }) => [name, name] as const),
  ])
  const spelt = speller(owners.keys())
  const attacks = groupBy(rows.get('attacks')!, ({ name }) => plain(name))
  return (line: Placed): string => {
    const users = unique(attacks.get(plain(line.name))?.map(({ owner }) => owner!) ?? [])
    const text = line.cells.get(KEYS.owner) || (users.length === 1 ? users[0] : '')
    const owner = owners.get(spelt(text) ?? '')
    if (owner !== undefined) return owner
    const cause = text ? `There is no enemy type called ${cited(text)}.` : 'It needs an enemy type.'
    throw badCell(line, KEYS.owner, cause)
  }
}

function mustHaveOnlyOwnStats(line: Line, list: CastList): void {
  const isOwn = (heading: string) => TYPES[list].columns.some((it) => it.heading === heading)
  const stray = STAT_HEADINGS.find((it) => /[^\s–-]/.test(line.cells.get(it) ?? '') && !isOwn(it))
  if (stray) throw badCell(line, stray, `Leave it empty in a row of type ${typeName(list)}.`)
}

const statsApart = ({ list, cells }: Placed, row: CastRow) =>
  TYPES[list].columns.filter(
    ({ heading }, at) =>
      cells.has(heading) && plain(cells.get(heading)!) !== plain(`${row.cells[at]}`),
  ).length

/**
 * A spreadsheet's Find and Replace changes “Saved as” too, which hides a rename. So if as many names
 * have come as have gone, a new row is taken for the one missing thing whose stats it has, or all but one.
 */
function replacedNames(unknown: Placed[], missing: CastRow[]): Map<string, string> {
  const countOf = (named: { name: string }[]) => unique(named.map(({ name }) => name)).length
  if (countOf(unknown) !== countOf(missing) || missing.length > MOST_COMPARED) return new Map()
  const pairs = unknown.flatMap((line) => {
    const like = [0, 1].map((most) => missing.filter((row) => statsApart(line, row) <= most))
    const nearest = like.find((rows) => rows.length > 0) ?? []
    return countOf(nearest) === 1 ? [[line.name, nearest[0].name] as const] : []
  })
  const names = new Map(pairs)
  return new Set(names.values()).size === names.size ? names : new Map()
}

/** For the rows of one type, or the attacks of one enemy type. */
function matchGroup(group: Placed[], known: CastRow[], levels: Level[], notes: string[]) {
  const versions = groupBy(known, ({ name }) => name)
  const spelt = speller(versions.keys())
  const holders = (name: string) => versions.get(name)!.flatMap((it) => it.levels)
  const savedAs = (line: Placed) => spelt(line.cells.get(KEYS.savedAs) ?? '')

  const mentioned = new Set(group.flatMap((line) => [savedAs(line), spelt(line.name)]))
  const missing = known.filter(({ name }) => !mentioned.has(name))
  const replaced = replacedNames(
    group.filter((it) => !savedAs(it) && !spelt(it.name) && it.cells.get(KEYS.savedAs) !== ''),
    missing,
  )
  const origins = groupBy(group, (line) => savedAs(line) ?? replaced.get(line.name))

  const renames = new Map<string, Placed>()
  for (const [origin, lines] of origins) {
    if (origin === undefined) continue
    const levelsOf = ({ only }: Placed) => only ?? holders(origin)
    const kept = new Set(lines.filter(({ name }) => spelt(name) === origin).flatMap(levelsOf))
    // A row that was copied to make another thing leaves its original under the old name.
    const [first, ...rest] = lines.filter((line) => !levelsOf(line).some((it) => kept.has(it)))
    const other = rest.find(({ name }) => name !== first.name)
    if (other)
      throw badCell(other, KEYS.name, `Row ${first.number} gives ${cited(origin)} another name.`)
    if (first) renames.set(origin, first)
  }

  const edits = group.map((line): RowEdit & Placed => {
    const [origin, named] = [savedAs(line) ?? replaced.get(line.name), spelt(line.name)]
    const isOrigin = origin && (named === origin || renames.get(origin)?.name === line.name)
    const name = isOrigin ? origin : named && !renames.has(named) ? named : undefined
    if (name === undefined) {
      if (line.list === 'allies' && !origin)
        throw badCell(line, KEYS.name, 'An ally needs a section, so add it in the editor first.')
      const within = line.only ?? (origin ? holders(origin) : [...levels.keys()])
      return { ...line, name: origin ?? '', newName: line.name, isNew: true, levels: within }
    }
    const lacking = line.only?.find((it) => !holders(name).includes(it))
    if (lacking !== undefined) {
      const cause = `${cited(levels[lacking].title)} has no ${cited(name)}. Add it there first.`
      throw badCell(line, KEYS.levels, cause)
    }
    if (!renames.has(name) && line.name.toLowerCase() === name.toLowerCase() && line.name !== name)
      notes.push(`${line.label} is taken to mean ${cited(name)}, which keeps its capitals.`)
    const [newName, formerName] = [renames.get(name)?.name, line.cells.get(KEYS.savedAs)]
    return { ...line, name, newName, formerName, levels: line.only ?? holders(name) }
  })

  const stay = unique(missing.map(({ name }) => name)).filter((name) => !renames.has(name))
  if (stay.length > 0 && edits.some(({ isNew }) => isNew))
    notes.push(
      `Not in the table, and kept: ${listedBriefly(stay.map(cited))}. ` +
        `To rename a thing, put its old name under ${KEYS.savedAs}.`,
    )
  return oneRowToALevel(edits)
}

/** A row that names a level comes before one for all levels. Two of the same rank must agree. */
function oneRowToALevel(edits: (RowEdit & Placed)[]): RowEdit[] {
  const things = groupBy(edits, (it) => (it.isNew ? `new ${plain(it.newName!)}` : `old ${it.name}`))
  return [...things.values()].flatMap((same) => {
    const claims = new Map<number, Placed>()
    return same
      .toSorted((a, b) => Number(!a.only) - Number(!b.only))
      .map((edit) => {
        for (const rival of unique(edit.levels.flatMap((level) => claims.get(level) ?? [])))
          if (!rival.only === !edit.only) mustAgree(rival, edit)
        const levels = unique(edit.levels).filter((level) => !claims.has(level))
        for (const level of levels) claims.set(level, edit)
        return { ...edit, levels }
      })
  })
}

function mustAgree(first: Placed, second: Placed): void {
  const textOf = ({ cells }: Placed, heading: string) => plain(cells.get(heading) ?? '')
  const heading = STAT_HEADINGS.find((it) => textOf(first, it) !== textOf(second, it))
  if (heading)
    throw badCell(second, heading, `Row ${first.number} says otherwise for the same level.`)
}
