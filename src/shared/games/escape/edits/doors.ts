// The file holds a link's door in three places. These treat it as one choice.
import { append, EditError, setField, unlessEmpty } from '../../../format/edits'
import { linkIndex } from '../../../map/items'
import { linkKey } from '../../../map/letters'
import type { DoorKind } from '../drawing/signs'
import { USUAL_TARGETS } from '../model/presets'
import type { Level } from '../model/schema'

export const blastDoorIndex = ({ blastDoors }: Level, key: string): number =>
  blastDoors.findIndex(({ link }) => linkKey(link) === key)

/** The door on each link that has one, by the link's key. */
export function doorsOf({ map, hangarDoor, blastDoors }: Level): Map<string, DoorKind> {
  const hangar = hangarDoor && linkKey(hangarDoor)
  const blast = new Set(blastDoors.map(({ link }) => linkKey(link)))
  const doors = new Map<string, DoorKind>()
  for (const { between, state } of map.links) {
    const key = linkKey(between)
    if (key === hangar) doors.set(key, 'hangar')
    else if (blast.has(key)) doors.set(key, 'blast')
    else if (state === 'closed') doors.set(key, 'door')
  }
  return doors
}

/** Has the computers that open that door open `link` instead, or with none forget it. */
function rewired(level: Level, key: string, link?: [string, string]): Level {
  return level.computers.reduce((next, { opens = [] }, index) => {
    if (!opens.some((it) => linkKey(it) === key)) return next
    const kept = opens.flatMap((it) => (linkKey(it) !== key ? [it] : link ? [link] : []))
    return setField(next, ['computers', index, 'opens'], unlessEmpty(kept))
  }, level)
}

/** With no `kind`, the link is left open. There is one hangar door, so placing it again moves it. */
export function setDoor(level: Level, key: string, kind?: DoorKind): Level {
  const index = linkIndex(level.map, key)
  if (index < 0) throw new EditError(`There is no link ${key}.`)
  const doors = doorsOf(level)
  if (kind && doors.get(key) === kind) return level
  const hangar = level.hangarDoor && linkKey(level.hangarDoor)
  if (kind === 'hangar' && hangar && doors.has(hangar))
    return setDoor(setDoor(level, hangar), key, kind)

  const { between } = level.map.links[index]
  let next = setField(level, ['map', 'links', index, 'state'], kind && 'closed')
  const others = next.blastDoors.filter(({ link }) => linkKey(link) !== key)
  next = setField(next, ['blastDoors'], others)
  if (kind === 'hangar' || hangar === key)
    next = setField(next, ['hangarDoor'], kind === 'hangar' ? between : undefined)
  if (kind === 'blast')
    next = append(next, ['blastDoors'], { link: between, target: USUAL_TARGETS.hotwire })
  return kind ? next : rewired(next, key)
}

/** What to tell a designer who may have meant to add a second hangar door. */
export function hangarDoorNews(before: Level, after: Level): string | undefined {
  const [from, to] = [before.hangarDoor, after.hangarDoor]
  if (!from || !to || linkKey(from) === linkKey(to)) return undefined
  return `The hangar door moved from ${linkKey(from)} to ${linkKey(to)}. A station has only one.`
}

/** Its number, and the computers that open it, go along. */
export function moveDoor(level: Level, from: string, to: string): Level {
  if (from === to) return level
  const doors = doorsOf(level)
  if (doors.has(to)) throw new EditError(`${to} has a door already.`)
  const { between } = level.map.links[linkIndex(level.map, to)]
  const moved = setDoor(setDoor(rewired(level, from, between), from), to, doors.get(from))
  if (doors.get(from) !== 'blast') return moved
  const blastDoor = { ...level.blastDoors[blastDoorIndex(level, from)], link: between }
  return setField(moved, ['blastDoors', blastDoorIndex(moved, to)], blastDoor)
}
