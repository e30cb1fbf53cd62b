import { freeName } from '../../../base/text'
import { append, setField } from '../../../format/edits'
import {
  asCopy,
  copiedMap,
  pasteMap,
  pointsOf,
  type Pasted,
  type Place,
} from '../../../level/clipboard'
import { moverOf } from '../../../level/cut'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { idsOf, type Item } from '../../../map/items'
import { SMUGGLER_FORMAT } from '../model/format'
import { newLevel } from '../model/presets'
import { CATALOGUE, namesOf, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { removeItems } from './names'

/** Systems bring their lanes, and what the scenario says of them. Undefined if nothing can be copied. */
export function copyItems(level: Level, items: readonly Item[]): string | undefined {
  const map = copiedMap(level.map, items)
  if (pointsOf(map).length === 0) return undefined
  const letters = idsOf(items, 'section')
  const isCopied = (id?: string) => id !== undefined && letters.has(id)
  const { start, goal, crew } = level
  const part: Level = {
    ...newLevel(),
    map,
    start: { systems: start.systems?.filter(isCopied) },
    goal: {
      deliveries: goal.deliveries?.filter(({ from, to }) => isCopied(from) && isCopied(to)),
      endAt: isCopied(goal.endAt) ? goal.endAt : undefined,
    },
    crew: crew.filter(({ home }) => isCopied(home)),
  }
  return asCopy(part)
}

/** @throws EditError if the text is not from `copyItems`, or there is no room for it. */
export function pasteItems(level: Level, part: Level, place: Place): Pasted<Level> {
  const taken = new Set(level.map.sections.flatMap(({ name }) => name ?? []))
  const sections = part.map.sections.map((system) => {
    if (!system.name) return system
    const name = freeName(system.name, taken)
    taken.add(name)
    return { ...system, name }
  })
  const { level: withMap, letters, items } = pasteMap(level, { ...part.map, sections }, place)
  const next = withRoles(withMap, part, letters)
  mustStayWithinLimits(SMUGGLER_FORMAT, level, next)
  return { level: next, items, notes: [] }
}

/** Gives the pasted systems only the roles that the scenario lacks, so that none is doubled. */
function withRoles(level: Level, { start, goal, crew }: Level, letters: Map<string, string>) {
  let next = level
  for (const { name, home = '' } of crew) {
    const at = level.crew.findIndex((it) => it.name === name && it.home === undefined)
    if (at >= 0) next = setField(next, ['crew', at, 'home'], letters.get(home))
  }
  for (const delivery of goal.deliveries ?? []) {
    const [from, to] = [letters.get(delivery.from), letters.get(delivery.to)]
    if (from && to && !namesOf(next, 'delivery').includes(delivery.name))
      next = append(next, ['goal', 'deliveries'], { ...delivery, from, to })
  }
  if (level.goal.endAt === undefined)
    next = setField(next, ['goal', 'endAt'], letters.get(goal.endAt ?? ''))
  const lacking = (start.systems ?? []).filter((id) => !level.start.systems?.includes(id))
  return append(next, ['start', 'systems'], ...lacking.flatMap((id) => letters.get(id) ?? []))
}

export const MOVER = moverOf<Level, Kind>({
  ruleset: SMUGGLER_FORMAT,
  catalogue: CATALOGUE,
  families: [
    { lists: [['crew']], kinds: ['crew'] },
    { lists: [['goal', 'deliveries']], kinds: ['delivery'] },
  ],
  removeItems,
})
