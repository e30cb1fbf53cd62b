import { quoted } from '../../../base/text'
import { EditError } from '../../../format/edits'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { SPACESHIP_47_FORMAT } from '../model/format'
import type { Level } from '../model/schema'
import { merge, partOf } from './merge'

export interface Borrowing {
  list: 'heroes' | 'weapons' | 'enemyTypes'
  name: string
}

/** Adds Heroes, with their weapons, and weapons and enemy types from another level. */
export function borrow(
  level: Level,
  source: Level,
  picks: readonly Borrowing[],
): { level: Level; notes: string[] } {
  const absent = picks.find(({ list, name }) => !source[list].some((it) => it.name === name))
  if (absent) throw new EditError(`The other level has no ${quoted(absent.name)}.`)
  const pickedFrom = (list: Borrowing['list']) => (entry: { name: string }) =>
    picks.some((pick) => pick.list === list && pick.name === entry.name)
  const { level: merged, notes } = merge(
    level,
    partOf(source, {
      heroes: source.heroes.filter(pickedFrom('heroes')),
      weapons: source.weapons.filter(pickedFrom('weapons')),
      enemyTypes: source.enemyTypes.filter(pickedFrom('enemyTypes')),
    }),
  )
  mustStayWithinLimits(SPACESHIP_47_FORMAT, level, merged)
  const isNothingNew = merged === level && picks.length > 0
  return { level: merged, notes: isNothingNew ? ['This level has all of that already.'] : notes }
}
