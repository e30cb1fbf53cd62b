import type { Path } from '../../../level/path'
import { followed } from '../../../level/references'
import { renamed } from '../../../map/rename'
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

const usesOf = (level: Level, kind: Kind, scope?: string) =>
  references(level).filter((it) => family(it.kind) === kind && it.scope === scope)

/** Makes every reference of that kind follow a change of names. */
export function followNames(level: Level, kind: Kind, names: ReadonlyMap<string, string>): Level {
  return followed(level, usesOf(level, kind), names)
}

/** @throws EditError if the name is not allowed, or is taken. */
export function rename(level: Level, path: Path, wanted: string): Level {
  const kind = KIND_IN_LIST[path[path.length - 2]]
  const scope = kind === 'attack' ? level.enemyTypes[path[1] as number].name : undefined
  return renamed(level, path, wanted, namesOf(level, kind, scope), usesOf(level, kind, scope))
}
