// The kind of room that a section's name suggests.
import { setField } from '../format/edits'
import { valueAt, type Path } from '../format/path'
import type { Mapped } from './edits'
import { roomIndexOf } from './rooms'
import { ROOM_KINDS, type LevelMap, type RoomKind } from './schema'

const WORDS: Record<RoomKind, string> = {
  hold: 'hold cargo store storeroom storage warehouse',
  bridge: 'bridge cockpit helm command control',
  'engine room': 'engine engineering reactor generator',
  'sick bay': 'sick sickbay medical medbay infirmary surgery clinic',
  quarters: 'quarters cabin bunk barracks dormitory',
  mess: 'mess galley canteen kitchen',
  laboratory: 'laboratory lab',
  armoury: 'armoury armory arsenal guardroom',
  brig: 'brig cell prison jail',
  garden: 'garden hydroponics greenhouse',
  hangar: 'hangar dock shuttle',
  airlock: 'airlock',
  // A shaft has no floor, which is too much to guess.
  'open shaft': '',
}

/** The last word that says anything decides: a Cargo Airlock is an airlock. */
export function kindNamed(name = ''): RoomKind | undefined {
  const kindOf = (word: string) => ROOM_KINDS.find((it) => WORDS[it].split(' ').includes(word))
  return (name.toLowerCase().match(/\p{L}+/gu) ?? [])
    .map((word) => kindOf(word) ?? (word.length > 1 ? kindOf(word.replace(/s$/, '')) : undefined))
    .findLast(Boolean)
}

/** Where a section's kind of room is kept: in the room that holds it, if one does. */
export function kindPath(map: LevelMap, section: number): Path {
  const room = roomIndexOf(map, map.sections[section])
  return room < 0 ? ['map', 'sections', section, 'room'] : ['map', 'rooms', room, 'kind']
}

/** Its room takes the kind that the name suggests, unless the designer has chosen one. */
export function nameSection<Level extends Mapped>(level: Level, at: number, name?: string): Level {
  const named = setField(level, ['map', 'sections', at, 'name'], name)
  const path = kindPath(level.map, at)
  const [was, next] = [kindNamed(level.map.sections[at].name), kindNamed(name)]
  return next && next !== was && [undefined, was].includes(valueAt(level, path) as RoomKind)
    ? setField(named, path, next)
    : named
}
