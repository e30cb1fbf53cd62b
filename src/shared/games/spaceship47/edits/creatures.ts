import { numberedName, quoted } from '../../../base/text'
import { append, EditError, setField, toggled } from '../../../format/edits'
import type { Path } from '../../../format/path'
import { mustFindSection } from '../../../map/edits'
import { namesOf } from '../model/references'
import type { Level } from '../model/schema'

export function creaturePath(level: Level, name: string): Path | undefined {
  for (const list of ['heroes', 'allies', 'enemies'] as const) {
    const index = level[list].findIndex((creature) => creature.name === name)
    if (index >= 0) return [list, index]
  }
  return undefined
}

/** The spaces that each section has left once the allies and enemies are set up. */
export function freeSpaces({ map, allies, enemies }: Level): Map<string, number> {
  const free = new Map(map.sections.toReversed().map(({ id, spaces }) => [id, spaces]))
  for (const { section, reserve } of [...allies, ...enemies]) {
    if (!reserve) free.set(section, (free.get(section) ?? 0) - 1)
  }
  return free
}

function mustHaveRoom(level: Level, id: string): void {
  if ((freeSpaces(level).get(id) ?? 0) <= 0)
    throw new EditError(`${id} has no free space. Give it another first.`)
}

/** What a type's enemies are named after: "Sniper" for a Draydun Sniper. */
export const stemOf = (type: string): string =>
  type
    .trim()
    .split(/\s+/)
    .findLast((word) => /\D/.test(word)) ?? type

/** The name for the next enemy of a type, such as "Sniper 3". */
export const nextEnemyName = (level: Level, type: string): string =>
  numberedName(stemOf(type), new Set(namesOf(level, 'creature')))

/** @throws EditError if the section is full. */
export function placeEnemy(level: Level, type: string, section: string): Level {
  if (!namesOf(level, 'enemyType').includes(type))
    throw new EditError(`There is no enemy type ${quoted(type)}.`)
  mustFindSection(level.map, section)
  mustHaveRoom(level, section)
  return append(level, ['enemies'], { name: nextEnemyName(level, type), type, section })
}

/**
 * Moves an enemy or an ally. Moving a Hero moves the start that it stands in, `from`.
 * @throws EditError if the section is full.
 */
export function moveCreature(level: Level, name: string, from: string, to: string): Level {
  const path = creaturePath(level, name)
  if (!path || from === to) return level
  const [list, index] = path as ['heroes' | 'allies' | 'enemies', number]
  mustFindSection(level.map, to)
  if (list === 'heroes') {
    if (!level.start.includes(from)) return level
    const start = level.start.filter((id) => id !== to).map((id) => (id === from ? to : id))
    return setField(level, ['start'], start)
  }
  if (!level[list][index].reserve) mustHaveRoom(level, to)
  return setField(level, [...path, 'section'], to)
}

/** Adds a section to the Heroes' start or takes it out. */
export function toggleStart(level: Level, id: string): Level {
  if (!level.start.includes(id)) mustFindSection(level.map, id)
  return setField(level, ['start'], toggled(level.start, id))
}
