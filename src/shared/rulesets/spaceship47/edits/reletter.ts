import { compareLetters, freeLetters } from '../../../map/letters'
import type { Section } from '../../../map/schema'
import { references } from '../references'
import type { Level } from '../schema'
import { followNames } from './rename'

/** Less than the height of the smallest card, so two in a column never share a row. */
const ROW_TOLERANCE = 45

/** The sections' numbers, row by row. */
function readingOrder(sections: readonly Section[]): number[] {
  const rows: number[][] = []
  for (const index of [...sections.keys()].sort((a, b) => sections[a].y - sections[b].y)) {
    const row = rows.at(-1)
    if (row && sections[index].y - sections[row[0]].y <= ROW_TOLERANCE) row.push(index)
    else rows.push([index])
  }
  return rows.flatMap((row) => row.sort((a, b) => sections[a].x - sections[b].x))
}

/** Letters and lists the sections from the top left. Every use follows. */
export function reletterInReadingOrder(level: Level): Level {
  const before = level.map.sections
  const ids = new Set(before.map(({ id }) => id))
  // A broken reference must not come to mean some section by chance.
  const missing = references(level)
    .filter(({ kind, name }) => kind === 'section' && !ids.has(name))
    .map(({ name }) => name)
  const letters = freeLetters(missing, before.length)
  const order = readingOrder(before)
  if (order.every((index, place) => index === place && before[index].id === letters[place]))
    return level

  // Of two sections with one letter, references mean the first.
  const renamed = new Map(
    order
      .map((index, place) => ({ index, letter: letters[place] }))
      .sort((a, b) => b.index - a.index)
      .map(({ index, letter }) => [before[index].id, letter]),
  )
  const followed = followNames(level, 'section', renamed)
  const sections = order.map((index, place) => {
    const section = followed.map.sections[index]
    const targets = section.targets?.toSorted(compareLetters)
    return { ...section, id: letters[place], ...(targets && { targets }) }
  })
  return { ...followed, map: { ...followed.map, sections } }
}
