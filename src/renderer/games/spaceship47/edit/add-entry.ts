import { usePanel } from '@renderer/features/edit/panel'
import { append, listAt } from '@shared/format/edits'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { useSpaceship47 } from '../document'

type List = {
  [Key in keyof Level]-?: Level[Key] extends object[] | undefined ? Key : never
}[keyof Level]

/** Makes an edit that lengthens one of the level's lists, and unfolds the new entry. */
export function addWith(list: List, what: string, change: (level: Level) => Level): void {
  const doc = useSpaceship47()
  doc.edit(`Add ${what}`, change)
  usePanel().unfold([list, listAt(doc.level, [list]).length - 1])
}

export function addEntry<Key extends List>(
  list: Key,
  what: string,
  entry: NonNullable<Level[Key]>[number],
): void {
  addWith(list, what, (level) => append(level, [list], entry))
}
