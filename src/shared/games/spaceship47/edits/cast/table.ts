// The cast of one level or of several as rows, and how two versions of a level's cast differ.
import { groupBy } from '../../../../base/lists'
import type { Cell } from '../../../../format/csv'
import type { Level } from '../../model/schema'
import { renameAll } from '../names'
import { CAST_LISTS, cellOf, KEYS, TYPES, type CastList, type Named } from './columns'

/** Levels have the same thing if they have it under the same name. */
export interface Thing {
  list: CastList
  name: string
  /** The enemy type that has an attack. */
  owner?: string
}

export const keyOf = ({ list, name, owner }: Thing): string => JSON.stringify([list, name, owner])

export const titleOf = ({ name, owner }: Thing): string => (owner ? `${owner}’s ${name}` : name)

export interface Member extends Thing {
  entry: Named
  /** Where it is in its level. The table moves and deletes nothing, so an edit keeps this. */
  place: string
}

/** Of two with one name, the second is a mistake in the level, and is left to be mended there. */
export function membersOf(level: Level, list: CastList): Member[] {
  const members = (entries: Named[] = [], within: string, owner?: string) =>
    entries.map((entry, at) => ({ list, name: entry.name, owner, entry, place: `${within} ${at}` }))
  const all =
    list === 'attacks'
      ? membersOf(level, 'enemyTypes').flatMap(({ entry, name, place }) =>
          members((entry as Level['enemyTypes'][number]).attacks, place, name),
        )
      : members(level[list], list)
  return [...groupBy(all, keyOf).values()].map(([first]) => first)
}

/** A thing as some of the levels have it. */
export interface CastRow extends Thing {
  levels: number[]
  /** Its place in the first of them. */
  place: string
  cells: Cell[]
  /** For each cell, whether another level has something else there. */
  differs: boolean[]
}

/** A row for each thing, or one for each version of it where the levels differ. */
export function castRows(levels: readonly Level[], list: CastList): CastRow[] {
  const { columns } = TYPES[list]
  const all = levels.flatMap((level, index) =>
    membersOf(level, list).map(({ entry, ...member }) => ({
      ...member,
      index,
      cells: columns.map((column) => cellOf(column, entry)),
    })),
  )
  return [...groupBy(all, keyOf).values()].flatMap((same) => {
    const differs = columns.map((_, at) => same.some((it) => it.cells[at] !== same[0].cells[at]))
    return [...groupBy(same, ({ cells }) => JSON.stringify(cells)).values()].map((alike) => {
      const { index, ...row } = alike[0]
      return { ...row, differs, levels: alike.map((it) => it.index) }
    })
  })
}

export interface CastChange {
  place: string
  /** None, for a thing that is new. */
  heading?: string
  text: string
}

function pairsOf(before: Level, after: Level, list: CastList) {
  const old = new Map(membersOf(before, list).map((it) => [it.place, it]))
  return membersOf(after, list).map((now) => ({ old: old.get(now.place), now }))
}

/** What the table has changed. A list that has only followed a weapon's new name has not changed. */
export function castChanges(before: Level, after: Level): CastChange[] {
  if (before === after) return []
  const weapons = pairsOf(before, after, 'weapons').flatMap(({ old, now }) =>
    old && old.name !== now.name ? [[old.name, now.name] as const] : [],
  )
  const followed = renameAll(before, ['weapons'], new Map(weapons))
  return CAST_LISTS.flatMap((list) =>
    pairsOf(list === 'weapons' ? before : followed, after, list).flatMap(({ old, now }) => {
      const { place } = now
      if (!old) return { place, text: `${titleOf(now)}: new ${TYPES[list].words[0].toLowerCase()}` }
      const changed = (heading: string, from: Cell, to: Cell): CastChange[] => {
        const [was, is] = [from, to].map((cell) => (cell === '' ? 'none' : cell))
        const text = `${titleOf(now)}, ${heading}: from ${was} to ${is}`
        return from === to ? [] : [{ place, heading, text }]
      }
      const text = `${titleOf({ ...now, name: old.name })}: renamed ${now.name}`
      return [
        ...(old.name === now.name ? [] : [{ place, heading: KEYS.name, text }]),
        ...TYPES[list].columns.flatMap((column) =>
          changed(column.heading, cellOf(column, old.entry), cellOf(column, now.entry)),
        ),
      ]
    }),
  )
}
