import { contains, distance } from '../../../base/geometry'
import { listedBriefly } from '../../../base/text'
import { drawCard } from '../../../drawing/card'
import { EditError } from '../../../format/edits'
import {
  addedItems,
  asCopy,
  copiedMap,
  placed,
  pointsOf,
  type Pasted,
  type Place,
} from '../../../level/clipboard'
import { moverOf } from '../../../level/cut'
import { mustStayWithinLimits } from '../../../level/within-limits'
import { idsOf, type Item } from '../../../map/items'
import type { LevelMap } from '../../../map/schema'
import { SPACESHIP_47_FORMAT } from '../model/format'
import { CATALOGUE, type Kind } from '../model/references'
import type { Level } from '../model/schema'
import { freeSpaces } from './creatures'
import { merge, partOf } from './merge'
import { removeItems } from './names'

/** The start, objectives and events that name the items, which a cut takes along to another level. */
function missionOf(level: Level, items: readonly Item[]): Partial<Level> {
  const stays = CATALOGUE.resolver(removeItems(level, items).level)
  const uses = CATALOGUE.references(level).filter((it) => !stays(it))
  const places = new Set(uses.map(({ path }) => `${path[0]} ${path[1]}`))
  const from = (list: string) => (_: unknown, at: number) => places.has(`${list} ${at}`)
  return {
    start: level.start.filter(from('start')),
    objectives: level.objectives.filter(from('objectives')),
    events: level.events.filter(from('events')),
  }
}

/** Undefined if nothing among the items can be copied. */
export function copyItems(level: Level, items: readonly Item[], isCut = false): string | undefined {
  const [letters, names] = [idsOf(items, 'section'), idsOf(items, 'creature')]
  const isCopied = (it: { name: string; section: string }) =>
    letters.has(it.section) || names.has(it.name)
  const part = partOf(level, {
    map: copiedMap(level.map, items),
    allies: level.allies.filter(isCopied),
    enemies: level.enemies.filter(isCopied),
    tasks: level.tasks.filter(({ section }) => letters.has(section)),
    ...(isCut && missionOf(level, items)),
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

const noRoomFor = (names: string[]) => `There is no free space for ${listedBriefly(names)}.`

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
export function pasteItems(level: Level, copied: Level, place: Place): Pasted<Level> {
  const { homes, homeless } = findHomes(level, copied, place)
  const hasHome = ({ name }: { name: string }) => !homeless.includes(name)
  const part = partOf(copied, {
    map: placed(copied.map, place, level.map),
    allies: copied.allies.filter(hasHome),
    enemies: copied.enemies.filter(hasHome),
    tasks: copied.tasks,
    start: level.start.length === 0 ? copied.start : [],
    objectives: copied.objectives,
    events: copied.events,
  })
  const noRoom = homeless.length > 0 ? [noRoomFor(homeless)] : []
  if (noRoom.length > 0 && isEmpty(part)) throw new EditError(noRoom[0])
  const { level: merged, added, notes } = merge(level, part, homes)
  mustStayWithinLimits(SPACESHIP_47_FORMAT, level, merged)
  return { level: merged, items: itemsOf(level.map, added), notes: [...noRoom, ...notes] }
}

export const MOVER = moverOf<Level, Kind>({
  ruleset: SPACESHIP_47_FORMAT,
  catalogue: CATALOGUE,
  families: [
    { lists: [['weapons'], ['powers']], kinds: ['weapon', 'power', 'equipment'] },
    { lists: [['statuses']], kinds: ['status'] },
    { lists: [['terrain']], kinds: ['terrain'] },
    { lists: [['trackers']], kinds: ['tracker'] },
    { lists: [['enemyTypes']], kinds: ['enemyType'] },
    { lists: [['heroes'], ['allies'], ['enemies']], kinds: ['creature', 'hero', 'enemy'] },
    { lists: [['tasks']], kinds: ['task'] },
  ],
  removeItems,
  house(level, isBack, place) {
    const those = (areBack: boolean): Level => ({
      ...level,
      map: { sections: level.map.sections.filter((it) => isBack(it) === areBack), links: [] },
      allies: level.allies.filter((it) => isBack(it) === areBack),
      enemies: level.enemies.filter((it) => isBack(it) === areBack),
    })
    const { homes, homeless } = findHomes(those(false), those(true), place)
    if (homeless.length > 0) throw new EditError(noRoomFor(homeless))
    const housed = <Entry extends { name: string; section: string }>(list: Entry[]) =>
      list.map((it) => (homes.has(it.name) ? { ...it, section: homes.get(it.name)! } : it))
    return {
      level: { ...level, allies: housed(level.allies), enemies: housed(level.enemies) },
      items: [...homes.keys()].map((id) => ({ kind: 'creature', id })),
    }
  },
})
