import { listed, unique } from '../../../base/text'
import { append, setField } from '../../../format/edits'
import { valueAt } from '../../../format/path'
import { prune } from '../../../format/references'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { abilitiesOf } from '../model/defaults'
import { SPACESHIP_47_FORMAT } from '../model/format'
import { CATALOGUE } from '../model/references'
import type { Level } from '../model/schema'
import { called, type Difference } from './differences'

/**
 * Copies the chosen fields from `source` into `target`, with the weapons and attacks that they
 * name. The notes say what else that changes. @throws EditError past a limit.
 */
export function applyDifferences(
  source: Level,
  target: Level,
  chosen: readonly Difference[],
): { level: Level; notes: string[] } {
  const possible = chosen.filter(({ obstacle }) => !obstacle)
  const notes: string[] = []
  let level = target
  const indexIn = (within: Level, { list, name }: Difference) =>
    within[list].findIndex((entry) => entry.name === name)

  for (const change of possible) {
    const value = valueAt(source, [change.list, indexIn(source, change), change.field])
    level = setField(level, [change.list, indexIn(level, change), change.field], value)
  }

  for (const change of possible) {
    const { list, name, field } = change
    const [from, at] = [indexIn(source, change), indexIn(level, change)]
    if (field === 'weapons') {
      const names = lacking(level.weapons, level.heroes[at].weapons)
      level = append(level, ['weapons'], ...names.map((it) => called(source.weapons, it)))
      if (names.length > 0) notes.push(`${name} brings ${listed(names)} to this level.`)
    } else if (field === 'tactics') {
      const { attacks, tactics = [] } = level.enemyTypes[at]
      const names = lacking(
        attacks,
        tactics.flatMap(({ attack }) => attack ?? []),
      )
      const brought = names.map((it) => called(source.enemyTypes[from].attacks, it))
      level = append(level, [list, at, 'attacks'], ...brought)
      if (names.length > 0) notes.push(`${name} also gains ${listed(names)}, for its tactics.`)
    } else if (list === 'heroes') {
      // A species or profession implies abilities, which must change only if they were chosen.
      const isChosen = possible.some((it) => it.name === name && it.field === 'abilities')
      const wanted = abilitiesOf(isChosen ? source.heroes[from] : target.heroes[at])
      if (abilitiesOf(level.heroes[at]).toSorted().join() !== wanted.toSorted().join())
        level = setField(level, [list, at, 'abilities'], wanted)
    }
  }

  const { level: pruned, went } = prune(CATALOGUE, target, level)
  if (went.length > 0) notes.push(`This also removes ${listed(went)}.`)
  mustStayWithinLimits(SPACESHIP_47_FORMAT, target, pruned)
  return { level: pruned, notes }
}

const lacking = (entries: { name: string }[] | undefined, names: string[] = []) =>
  unique(names).filter((name) => !called(entries, name))
