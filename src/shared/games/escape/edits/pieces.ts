// Putting things on spaces.
import { freeName, numberedName } from '../../../base/text'
import { append, EditError, setField } from '../../../format/edits'
import type { Item } from '../../../map/items'
import { LANDMARK_IDS } from '../drawing/map'
import { LANDMARKS, type ChipKind, type Landmark } from '../drawing/signs'
import { HERO_NAMES, USUAL_TARGETS } from '../model/presets'
import { namesOf } from '../model/references'
import { MOST_HEROES, type Enemy, type Level } from '../model/schema'

export const PIECE_LISTS = ['enemies', 'droids', 'computers', 'items'] as const
export type PieceList = (typeof PIECE_LISTS)[number]

/** How the selection knows an entry of a list. */
export const itemFor = (level: Level, list: PieceList, index: number): Item =>
  list === 'enemies'
    ? { kind: 'creature', id: level.enemies[index].name }
    : { kind: 'piece', id: `${list} ${index}` }

export const landmarkItem = (landmark: Landmark): Item => ({ kind: 'piece', id: landmark })

export const doorItem = (key: string): Item => ({ kind: 'piece', id: `door ${key}` })

/** Heroes and enemies share one set of names. */
export const creatureNames = (level: Level): string[] => [
  ...namesOf(level, 'hero'),
  ...namesOf(level, 'enemy'),
]

/** Why one more of that list cannot go there, if it cannot. */
export function objection(level: Level, list: PieceList, space: string): string | undefined {
  if (list === 'droids' && level.droids.some((it) => it.space === space))
    return `There is a droid on ${space} already.`
  if (list !== 'enemies') return undefined
  if (space === level.start) return 'An enemy cannot stand on the Heroes’ start.'
  const there = level.enemies.find((it) => it.space === space)
  return there && `${there.name} is on ${space} already. A space holds one enemy.`
}

function mustHaveRoom(level: Level, list: PieceList, space: string): void {
  const reason = objection(level, list, space)
  if (reason) throw new EditError(reason)
}

export function placeLandmark(level: Level, landmark: Landmark, space: string): Level {
  const enemy = landmark === 'start' && level.enemies.find((it) => it.space === space)
  if (enemy) throw new EditError(`The Heroes cannot start on the same space as ${enemy.name}.`)
  const other = LANDMARK_IDS.find((it) => it !== landmark && level[it] === space)
  if (other) throw new EditError(`${space} is the ${LANDMARKS[other].name.toLowerCase()} already.`)
  return setField(level, [landmark], space)
}

export function placeEnemy(level: Level, preset: Omit<Enemy, 'space'>, space: string): Level {
  mustHaveRoom(level, 'enemies', space)
  const name = (preset.boss ? freeName : numberedName)(preset.name, new Set(creatureNames(level)))
  return append(level, ['enemies'], { ...preset, name, space, weapons: [...preset.weapons] })
}

export const listFor = (kind: ChipKind) =>
  kind === 'droid' ? 'droids' : kind === 'computer' ? 'computers' : 'items'

export function placeChip(level: Level, kind: ChipKind, space: string): Level {
  const list = listFor(kind)
  mustHaveRoom(level, list, space)
  const name = freeName('Computer', new Set(namesOf(level, 'computer')))
  const entries = {
    droids: { space },
    computers: { name, space, target: USUAL_TARGETS.hack },
    items: { kind, space },
  }
  return append(level, [list], entries[list])
}

export function movePiece(level: Level, list: PieceList, index: number, space: string): Level {
  if (level[list][index].space === space) return level
  mustHaveRoom(level, list, space)
  return setField(level, [list, index, 'space'], space)
}

export function addHero(level: Level): Level {
  if (level.heroes.length >= MOST_HEROES)
    throw new EditError(`A level has at most ${MOST_HEROES} Heroes.`)
  const taken = new Set(creatureNames(level))
  const name = HERO_NAMES.find((it) => !taken.has(it)) ?? numberedName('Hero', taken)
  return append(level, ['heroes'], { name })
}
