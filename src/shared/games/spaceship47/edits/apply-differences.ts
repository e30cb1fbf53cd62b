import { unique } from '../../../base/lists'
import { listed } from '../../../base/text'
import { append, setField } from '../../../format/edits'
import { valueAt } from '../../../format/path'
import { prune } from '../../../format/references'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { abilitiesOf } from '../model/defaults'
import { SPACESHIP_47_FORMAT } from '../model/format'
import { CATALOGUE } from '../model/references'
import type { Level } from '../model/schema'
import { called, usesOf, type Difference } from './differences'
import { partOf, selfContained, STOCK, stockOf } from './merge'

/**
 * Copies the chosen fields from `source` into `target`, with the weapons, attacks and the like that
 * they name. The notes say what else that changes. @throws EditError past a limit.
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
    within[list]!.findIndex((entry) => entry.name === name)

  for (const change of possible) {
    const value = valueAt(source, [change.list, indexIn(source, change), change.field])
    level = setField(level, [change.list, indexIn(level, change), change.field], value)
  }

  for (const change of possible) {
    const { list, name, field } = change
    const [from, at] = [indexIn(source, change), indexIn(level, change)]
    const stock = lackingStock(source, level, change)
    for (const [into, entry] of stock) level = append(level, [into], entry)
    if (stock.length > 0)
      notes.push(`${name} brings ${listed(stock.map(([, it]) => it.name))} to this level.`)
    if (field === 'tactics') {
      const { attacks, tactics = [] } = level.enemyTypes[at]
      const names = lacking(
        attacks,
        tactics.flatMap(({ attack }) => attack ?? []),
      )
      const brought = names.map((it) => called(source.enemyTypes[from].attacks, it))
      level = append(level, [list, at, 'attacks'], ...brought)
      if (names.length > 0) notes.push(`${name} also gains ${listed(names)}, for its tactics.`)
    } else if (list === 'heroes' && field !== 'weapons') {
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

/** What a field names, and what that names in turn, of which the level has nothing by that name. */
function lackingStock(source: Level, level: Level, change: Difference) {
  const uses = usesOf(source, change)
  const isNew = (list: (typeof STOCK)[number], name: string) =>
    !called<{ name: string }>(level[list], name)
  const named = STOCK.map((list) => [
    list,
    uses
      .filter((it) => stockOf(it.kind).includes(list) && isNew(list, it.name))
      .map(({ name }) => ({ name })),
  ])
  const { level: part } = selfContained(partOf(source, Object.fromEntries(named)))
  return STOCK.flatMap((list) =>
    (part[list] ?? []).flatMap((it) => (isNew(list, it.name) ? [[list, it] as const] : [])),
  )
}
