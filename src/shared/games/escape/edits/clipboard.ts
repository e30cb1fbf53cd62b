import { distance } from '../../../base/geometry'
import { freeName, listed } from '../../../base/text'
import { append, EditError, setField, unlessEmpty } from '../../../format/edits'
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
import { idsOf, isSameItem, type Item } from '../../../map/items'
import { linkKey } from '../../../map/letters'
import { LANDMARK_IDS } from '../drawing/map'
import { LANDMARKS } from '../drawing/signs'
import { ESCAPE_FORMAT } from '../model/format'
import { newLevel } from '../model/presets'
import { CATALOGUE, namesOf, type Kind } from '../model/references'
import type { Computer, Level } from '../model/schema'
import { removeItems } from './names'
import { creatureNames, itemFor, objection, PIECE_LISTS, type PieceList } from './pieces'

type Pair = [string, string]

/** Spaces bring whatever is on them and between them. Undefined if nothing can be copied. */
export function copyItems(level: Level, items: readonly Item[]): string | undefined {
  const letters = idsOf(items, 'section')
  const loose = items.filter(({ kind }) => kind === 'piece' || kind === 'creature')
  const isWithin = (link?: Pair) => link?.every((id) => letters.has(id))
  const copied = <Entry extends { space: string }>(list: PieceList, entries: Entry[]) =>
    entries.filter(
      ({ space }, at) =>
        letters.has(space) || loose.some((it) => isSameItem(it, itemFor(level, list, at))),
    )
  const part: Level = {
    ...newLevel(),
    map: copiedMap(level.map, items),
    hangarDoor: isWithin(level.hangarDoor) ? level.hangarDoor : undefined,
    blastDoors: level.blastDoors.filter(({ link }) => isWithin(link)),
    enemies: copied('enemies', level.enemies),
    droids: copied('droids', level.droids),
    computers: copied('computers', level.computers),
    items: copied('items', level.items),
  }
  for (const key of LANDMARK_IDS) if (letters.has(level[key] ?? '')) part[key] = level[key]
  const isEmpty = pointsOf(part.map).length === 0 && PIECE_LISTS.every((list) => !part[list].length)
  return isEmpty ? undefined : asCopy(part)
}

/** For a piece that brings no space: the nearest that can take it. */
function homeFor(level: Level, list: PieceList, space: string, place: Place): string {
  const { sections } = level.map
  const wanted =
    'centre' in place ? place.centre : (sections.find(({ id }) => id === space) ?? sections[0])
  const home = sections
    .toSorted((a, b) => distance(a, wanted) - distance(b, wanted))
    .find(({ id }) => !objection(level, list, id))
  if (!home) throw new EditError('There is no free space to put that on.')
  return home.id
}

/** @throws EditError if the text is not from `copyItems`, or there is no room for it. */
export function pasteItems(level: Level, part: Level, place: Place): Pasted<Level> {
  const { level: withMap, letters, items } = pasteMap(level, part.map, place)
  const pair = (link: Pair) => link.map((id) => letters.get(id)!) as Pair
  let next = append(
    withMap,
    ['blastDoors'],
    ...part.blastDoors.map((it) => ({ ...it, link: pair(it.link) })),
  )

  const notes: string[] = []
  const stayed: string[] = []
  for (const key of [...LANDMARK_IDS, 'hangarDoor'] as const) {
    const copied = part[key]
    if (copied === undefined) continue
    if (level[key] === undefined)
      next = setField(next, [key], Array.isArray(copied) ? pair(copied) : letters.get(copied))
    else stayed.push(key === 'hangarDoor' ? 'hangar door' : LANDMARKS[key].name.toLowerCase())
  }
  if (stayed.length > 0) notes.push(`The level keeps its own ${listed(stayed)}.`)

  function add<Entry extends { space: string }>(list: PieceList, entry: Entry): void {
    const space = letters.get(entry.space) ?? homeFor(next, list, entry.space, place)
    next = append(next, [list], { ...entry, space })
    if (!letters.has(entry.space)) items.push(itemFor(next, list, next[list].length - 1))
  }

  const names = new Map<string, string>()
  for (const enemy of part.enemies) {
    const name = freeName(enemy.name, new Set(creatureNames(next)))
    names.set(enemy.name, name)
    add('enemies', { ...enemy, name })
  }
  for (const list of ['droids', 'items'] as const) for (const entry of part[list]) add(list, entry)

  const links = new Set(namesOf(part, 'link'))
  for (const { opens = [], shutsDown = [], ...rest } of part.computers) {
    const computer: Computer = {
      ...rest,
      name: freeName(rest.name, new Set(namesOf(next, 'computer'))),
    }
    const doors = unlessEmpty(opens.filter((it) => links.has(linkKey(it))).map(pair))
    const enemies = unlessEmpty(shutsDown.flatMap((it) => names.get(it) ?? []))
    add('computers', {
      ...computer,
      ...(doors && { opens: doors }),
      ...(enemies && { shutsDown: enemies }),
    })
    if ((doors?.length ?? 0) + (enemies?.length ?? 0) < opens.length + shutsDown.length)
      notes.push(`${computer.name} controls only what was copied with it.`)
  }
  mustStayWithinLimits(ESCAPE_FORMAT, level, next)
  return { level: next, items, notes }
}

export const MOVER = moverOf<Level, Kind>({
  ruleset: ESCAPE_FORMAT,
  catalogue: CATALOGUE,
  families: [
    { lists: [['heroes'], ['enemies']], kinds: ['hero', 'enemy'] },
    { lists: [['computers']], kinds: ['computer'] },
  ],
  removeItems,
  house(level, isBack, place) {
    const brought = new Set(level.map.sections.filter(isBack).map(({ id }) => id))
    const items: Item[] = []
    let next = level
    for (const list of PIECE_LISTS) {
      level[list].forEach((entry, at) => {
        if (!isBack(entry) || brought.has(entry.space)) return
        const others = setField(next, [list, at], undefined)
        // Beside spaces that were cut too, it was not this that was pointed at.
        const wanted = brought.size > 0 ? { offset: { x: 0, y: 0 } } : place
        next = setField(next, [list, at, 'space'], homeFor(others, list, entry.space, wanted))
        items.push(itemFor(next, list, at))
      })
    }
    return { level: next, items }
  },
})
