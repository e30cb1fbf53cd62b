import { produce } from 'immer'
import { EditError } from '../../../level/edits'
import { setAt, valueAt, type Path } from '../../../level/path'
import { LETTER_PATTERN } from '../../../map/letters'
import { quoted } from '../../../text'
import { namesOf, references, type Kind } from '../references'
import type { Level } from '../schema'

const KIND_IN_LIST: Record<string, Kind> = {
  sections: 'section',
  weapons: 'weapon',
  heroes: 'creature',
  allies: 'creature',
  enemies: 'creature',
  enemyTypes: 'enemyType',
  attacks: 'attack',
  tasks: 'task',
  trackers: 'tracker',
}

/** Heroes, allies and enemies share one set of names. */
const family = (kind: Kind): Kind => (kind === 'hero' || kind === 'enemy' ? 'creature' : kind)

/** Makes every reference of that kind follow a change of names. */
export function followNames(
  level: Level,
  kind: Kind,
  renamed: ReadonlyMap<string, string>,
  scope?: string,
): Level {
  const uses = references(level).filter(
    (it) => family(it.kind) === kind && it.scope === scope && renamed.has(it.name),
  )
  return produce(level, (draft) => {
    for (const { path, name } of uses) setAt(draft, path, renamed.get(name))
  })
}

/**
 * Gives the entry at `path` another name, or a section another letter. Every use follows.
 * @throws EditError if the name is not allowed, or is taken.
 */
export function rename(level: Level, path: Path, wanted: string): Level {
  const kind = KIND_IN_LIST[path[path.length - 2]]
  const namePath = [...path, kind === 'section' ? 'id' : 'name']
  const scope = kind === 'attack' ? level.enemyTypes[path[1] as number].name : undefined
  const old = valueAt(level, namePath) as string
  const name = kind === 'section' ? wanted.trim().toUpperCase() : wanted.trim()
  if (name === old) return level

  if (kind === 'section' && !LETTER_PATTERN.test(name))
    throw new EditError('Use 1 to 4 letters or digits.')
  if (name === '') throw new EditError('It needs a name.')
  const others = namesOf(level, kind, scope)
  others.splice(others.indexOf(old), 1)
  if (others.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw new EditError(`${quoted(name)} is already taken.`)
  }
  // Where two had the old name, its uses stay with the one that keeps it.
  const followed = others.includes(old)
    ? level
    : followNames(level, kind, new Map([[old, name]]), scope)
  return produce(followed, (draft) => setAt(draft, namePath, name))
}
