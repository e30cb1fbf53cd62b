import { blocker, type Problem } from '../../../level/problem'
import { counted, listed, unique } from '../../../text'
import type { Level } from '../schema'

/** What keeps a party of that size, and those who face it, from being put on the map. */
export function setUpErrors(level: Level, partySize: number): Problem[] {
  const problems: Problem[] = []
  if (level.heroes.length === 0) {
    problems.push(blocker('no-heroes', 'The level has no Heroes.', ['heroes']))
  }
  if (level.start.length === 0) {
    problems.push(blocker('no-start', 'The Heroes have nowhere to start.', ['start']))
  }

  const placed = new Map<string, number>()
  const enemies = level.enemies.filter(({ minHeroes = 1 }) => minHeroes <= partySize)
  for (const { section, reserve } of [...level.allies, ...enemies]) {
    if (!reserve) placed.set(section, (placed.get(section) ?? 0) + 1)
  }
  const free = new Map<string, number>()
  level.map.sections.forEach(({ id, spaces }, index) => {
    const count = placed.get(id) ?? 0
    free.set(id, Math.max(0, spaces - count))
    if (count <= spaces) return
    const message = `${id} has ${counted(spaces, 'space')}, but ${count} creatures start there.`
    problems.push(blocker('too-few-spaces', message, ['map', 'sections', index]))
  })

  const start = unique(level.start)
  if (start.length > 0 && start.every((id) => free.has(id))) {
    const room = start.reduce((sum, id) => sum + free.get(id)!, 0)
    if (room < partySize) {
      const party = counted(partySize, 'Hero', 'Heroes')
      const message = `The start (${listed(start)}) has ${counted(room, 'free space')}, too few for ${party}.`
      problems.push(blocker('start-too-small', message, ['start']))
    }
  }
  return problems
}
