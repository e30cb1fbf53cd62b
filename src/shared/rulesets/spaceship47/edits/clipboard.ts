import { drawCard } from '../../../drawing/card'
import { EditError } from '../../../level/edits'
import { mustStayWithinLimits } from '../../../level/within-limits'
import {
  addedItems,
  asCopy,
  copiedMap,
  placed,
  pointsOf,
  readCopy,
  type Pasted,
  type Place,
} from '../../../map/clipboard'
import { contains, distance } from '../../../map/geometry'
import { idsOf, type Item } from '../../../map/items'
import type { LevelMap } from '../../../map/schema'
import { listedBriefly } from '../../../text'
import type { Level } from '../schema'
import { freeSpaces } from './creatures'
import { merge, partOf } from './merge'

/** Undefined if nothing among the items can be copied. */
export function copyItems(level: Level, items: readonly Item[]): string | undefined {
  const [letters, names] = [idsOf(items, 'section'), idsOf(items, 'creature')]
  const isCopied = (it: { name: string; section: string }) =>
    letters.has(it.section) || names.has(it.name)
  const part = partOf(level, {
    map: copiedMap(level.map, items),
    allies: level.allies.filter(isCopied),
    enemies: level.enemies.filter(isCopied),
    tasks: level.tasks.filter(({ section }) => letters.has(section)),
  })
  return isEmpty(part) ? undefined : asCopy(part)
}

const isEmpty = ({ map, allies, enemies }: Level) =>
  pointsOf(map).length + allies.length + enemies.length === 0

/** Finds a space, as near as can be to where it is wanted, for each who brings no section. */
function findHomes(level: Level, part: Level, place: Place) {
  const { sections } = level.map
  const brought = new Set(part.map.sections.map(({ id }) => id))
  const centre = 'centre' in place ? place.centre : undefined
  const pointedAt =
    centre && brought.size === 0
      ? sections.findLast((section) => contains(drawCard(section).bounds, centre))
      : undefined
  const homes = new Map<string, string>()
  const homeless: string[] = []
  const free = freeSpaces(level)
  for (const { name, section, reserve } of [...part.allies, ...part.enemies]) {
    if (brought.has(section)) continue
    const wanted = pointedAt ?? sections.find(({ id }) => id === section) ?? centre ?? sections[0]
    const home = sections
      .filter(({ id }) => reserve || free.get(id)! > 0)
      .sort((a, b) => distance(a, wanted) - distance(b, wanted))
      .at(0)
    if (!home) {
      homeless.push(name)
      continue
    }
    homes.set(name, home.id)
    if (!reserve) free.set(home.id, free.get(home.id)! - 1)
  }
  return { homes, homeless }
}

/** The things to select after a paste. Those who stand in a pasted section go with it. */
function itemsOf(before: LevelMap, { map, allies, enemies }: Level): Item[] {
  const letters = new Set(map.sections.map(({ id }) => id))
  return [
    ...addedItems(before, map),
    ...[...allies, ...enemies]
      .filter(({ section }) => !letters.has(section))
      .map(({ name }): Item => ({ kind: 'creature', id: name })),
  ]
}

/** @throws EditError if the text is not from `copyItems`, or there is no room for it. */
export function pasteItems(level: Level, text: string, place: Place): Pasted<Level> {
  const copied = readCopy(text, level)
  const { homes, homeless } = findHomes(level, copied, place)
  const hasHome = ({ name }: { name: string }) => !homeless.includes(name)
  const part = partOf(copied, {
    map: placed(copied.map, place),
    allies: copied.allies.filter(hasHome),
    enemies: copied.enemies.filter(hasHome),
    tasks: copied.tasks,
  })
  const noRoom =
    homeless.length > 0 ? [`There is no free space for ${listedBriefly(homeless)}.`] : []
  if (noRoom.length > 0 && isEmpty(part)) throw new EditError(noRoom[0])
  const { level: merged, added, notes } = merge(level, part, homes)
  mustStayWithinLimits(level, merged)
  return { level: merged, items: itemsOf(level.map, added), notes: [...noRoom, ...notes] }
}
