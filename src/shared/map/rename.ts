import { quoted } from '../base/text'
import { EditError, setField } from '../format/edits'
import { valueAt, type Path } from '../format/path'
import { followed, type Mention } from '../format/references'
import { LETTER_PATTERN } from './letters'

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
