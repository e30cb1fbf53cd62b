import { RANGES } from '../../../base/limits'
import { unique } from '../../../base/lists'
import { counted, listed } from '../../../base/text'
import { blocker, setting, type Fix, type Problem } from '../../../format/problem'
import { sectionIndex } from '../../../map/items'
import { newLevel } from '../model/presets'
import type { Level } from '../model/schema'

/** What each section has left once allies and enemies are placed: below 0 if they do not fit. */
export function freeSpaces(level: Level, partySize: number): Map<string, number> {
  const free = new Map(level.map.sections.map(({ id, spaces }) => [id, spaces]))
  const enemies = level.enemies.filter(({ minHeroes = 1 }) => minHeroes <= partySize)
  for (const { section, reserve } of [...level.allies, ...enemies]) {
    if (!reserve && free.has(section)) free.set(section, free.get(section)! - 1)
  }
  return free
}

export function moreSpaces(level: Level, id: string, more: number): Fix | undefined {
  const index = sectionIndex(level.map, id)
  const spaces = level.map.sections[index].spaces + more
  if (spaces > RANGES.spaces.max) return undefined
  return setting(`Give ${id} ${spaces} spaces`, ['map', 'sections', index, 'spaces'], spaces)
}

/** What keeps a party of that size, and those who face it, from being put on the map. */
export function setUpErrors(level: Level, partySize: number): Problem[] {
  const problems: Problem[] = []
  const { sections } = level.map
  const free = freeSpaces(level, partySize)
  if (level.heroes.length === 0) {
    problems.push(blocker('no-heroes', 'The level has no Heroes.', ['heroes'], usualParty(level)))
  }
  if (level.start.length === 0) {
    const first = sections.find(({ id }) => free.get(id)! >= partySize) ?? sections.at(0)
    const fix = first && setting(`Start in ${first.id}`, ['start'], [first.id])
    problems.push(blocker('no-start', 'The Heroes have nowhere to start.', ['start'], fix))
  }

  for (const [id, left] of free) {
    if (left >= 0) continue
    const index = sections.findLastIndex((section) => section.id === id)
    const { spaces } = sections[index]
    const message = `${id} has ${counted(spaces, 'space')}, but ${spaces - left} creatures start there.`
    const path = ['map', 'sections', index]
    problems.push(blocker('too-few-spaces', message, path, moreSpaces(level, id, -left)))
  }

  const start = unique(level.start)
  if (start.length > 0 && start.every((id) => free.has(id))) {
    const room = start.reduce((sum, id) => sum + Math.max(0, free.get(id)!), 0)
    if (room < partySize) {
      const party = counted(partySize, 'Hero', 'Heroes')
      const message = `The start (${listed(start)}) has ${counted(room, 'free space')}, too few for ${party}.`
      const fix = moreSpaces(level, start[0], partySize - room - Math.min(0, free.get(start[0])!))
      problems.push(blocker('start-too-small', message, ['start'], fix))
    }
  }
  return problems
}

/** The Heroes of a new level, with those of their weapons that this one lacks. */
function usualParty(level: Level): Fix {
  const { heroes, weapons } = newLevel()
  const lacking = weapons.filter(({ name }) => !level.weapons.some((it) => it.name === name))
  return {
    label: 'Add a ready-made party',
    changes: [
      { path: ['weapons'], value: [...level.weapons, ...lacking] },
      { path: ['heroes'], value: heroes },
    ],
  }
}
