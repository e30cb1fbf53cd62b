import { quoted } from '../base/text'
import { EditError, setField } from '../format/edits'
import { valueAt, type Path } from '../format/path'
import { followed, type Mention } from '../format/references'
import type { Mapped } from './edits'
import { compareLetters, freeLetters, LETTER_PATTERN } from './letters'
import type { Section } from './schema'

/**
 * Gives the entry at `path` another name, or a section another letter. Every use follows.
 * `names` are all those that it must differ from, with its own, and `uses` are the uses of those.
 * @throws EditError if the name is not allowed, or is taken.
 */
export function renamed<Level>(
  level: Level,
  path: Path,
  wanted: string,
  names: readonly string[],
  uses: readonly Mention[],
): Level {
  const isSection = path[0] === 'map'
  const namePath = [...path, isSection ? 'id' : 'name']
  const old = valueAt(level, namePath) as string
  const name = isSection ? wanted.trim().toUpperCase() : wanted.trim()
  if (name === old) return level

  if (isSection && !LETTER_PATTERN.test(name)) throw new EditError('Use 1 to 4 letters or digits.')
  if (name === '') throw new EditError('It needs a name.')
  const others = names.toSpliced(names.indexOf(old), 1)
  if (others.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw new EditError(`${quoted(name)} is already taken.`)
  }
  // Where two had the old name, its uses stay with the one that keeps it.
  const next = others.includes(old) ? level : followed(level, uses, new Map([[old, name]]))
  return setField(next, namePath, name)
}

/** The sections' numbers, row by row. */
function readingOrder(sections: readonly Section[], tolerance: number): number[] {
  const rows: number[][] = []
  for (const index of [...sections.keys()].sort((a, b) => sections[a].y - sections[b].y)) {
    const row = rows.at(-1)
    if (row && sections[index].y - sections[row[0]].y <= tolerance) row.push(index)
    else rows.push([index])
  }
  return rows.flatMap((row) => row.sort((a, b) => sections[a].x - sections[b].x))
}

/** Letters and lists the sections from the top left. Every use follows. */
export function relettered<Level extends Mapped>(
  level: Level,
  references: readonly Mention[],
  { rowTolerance }: { rowTolerance: number },
): Level {
  const before = level.map.sections
  const ids = new Set(before.map(({ id }) => id))
  const uses = references.filter(({ kind }) => kind === 'section')
  // A broken reference must not come to mean some section by chance.
  const missing = uses.map(({ name }) => name).filter((name) => !ids.has(name))
  const letters = freeLetters(missing, before.length)
  const order = readingOrder(before, rowTolerance)
  if (order.every((index, place) => index === place && before[index].id === letters[place]))
    return level

  // Of two sections with one letter, references mean the first.
  const renamed = new Map(
    order
      .map((index, place) => ({ index, letter: letters[place] }))
      .sort((a, b) => b.index - a.index)
      .map(({ index, letter }) => [before[index].id, letter]),
  )
  const next = followed(level, uses, renamed)
  const sections = order.map((index, place) => {
    const section = next.map.sections[index]
    const targets = section.targets?.toSorted(compareLetters)
    return { ...section, id: letters[place], ...(targets && { targets }) }
  })
  return { ...next, map: { ...next.map, sections } }
}
