// Edits that suit any part of any level. An edit is a pure function from a level to a level.
import { produce } from 'immer'
import { removeAt, valueAt, type Path } from './path'

/** An edit that cannot be made. Its message says why, and the level is as it was. */
export class EditError extends Error {
  override name = 'EditError'
}

type Container = Record<string | number, unknown>

const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b)

/** Sets a value, or with `undefined` leaves it out. The same level comes back if nothing changes. */
export function setField<Level>(level: Level, path: Path, value: unknown): Level {
  if (isSame(valueAt(level, path), value)) return level
  return produce(level, (draft) => {
    if (value === undefined) return removeAt(draft, path)
    const parent = path
      .slice(0, -1)
      .reduce((at, key) => (at[key] ??= {}) as Container, draft as Container)
    parent[path[path.length - 1]] = value
  })
}

export const listAt = <Entry>(level: unknown, path: Path) => (valueAt(level, path) ?? []) as Entry[]

export function append<Level>(level: Level, path: Path, ...entries: unknown[]): Level {
  if (entries.length === 0) return level
  return setField(level, path, [...listAt(level, path), ...entries])
}

/** Moves an entry of a list up or down. */
export function reorder<Level>(level: Level, path: Path, from: number, to: number): Level {
  const list = listAt(level, path)
  if (!(from in list && to in list)) return level
  return setField(level, path, list.toSpliced(from, 1).toSpliced(to, 0, list[from]))
}

export function toggled<Entry>(list: readonly Entry[] | undefined, entry: Entry): Entry[] {
  return list?.includes(entry) ? list.filter((each) => each !== entry) : [...(list ?? []), entry]
}

/** For an optional list, which is left out when it is empty. */
export const unlessEmpty = <Entry>(list: Entry[]): Entry[] | undefined =>
  list.length > 0 ? list : undefined
