// Mistakes in a condition, wherever it is.
import type { Path } from '../../../format/path'
import { blocker, error, removing, setting, type Fix, type Problem } from '../../../format/problem'
import {
  clausesOf,
  CONDITION_TRAITS,
  isUnconditional,
  namedInCondition,
  type Condition,
} from '../model/condition-kinds'
import type { Level } from '../model/schema'
import type { NameKind } from '../model/script-fields'
import { allowedAt } from '../model/scripts'
import type { On } from '../model/whom'

export const PLURALS: Record<NameKind, string> = {
  section: 'sections',
  link: 'links',
  hero: 'Heroes',
  enemy: 'enemies',
  creature: 'creatures',
  task: 'tasks',
  tracker: 'trackers',
  enemyType: 'enemy types',
  status: 'statuses',
  terrain: 'terrains',
  equipment: 'weapons or powers',
}

export function emptyList(list: unknown, what: string, owner: string, path: Path, fix?: Fix) {
  if (!Array.isArray(list) || list.length > 0) return []
  return [error('empty-list', `${owner} has an empty list of ${what}.`, path, fix)]
}

export function conditionErrors(
  level: Level,
  when: Condition | undefined,
  path: Path,
  owner: string,
): Problem[] {
  if (!when) return []
  const within = (part: Condition | undefined, ...keys: Path) =>
    conditionErrors(level, part, [...path, ...keys], owner)
  const misplaced = clausesOf(when, CONDITION_TRAITS).flatMap(({ kind, row }) => {
    if (!row.tacticsOnly || allowedAt(level, path).tacticsOnly) return []
    const message = `${owner} asks ${row.tacticsOnly}, which only a tactic can.`
    const at = [...path, kind]
    // With no test left, an event would fire at once, and a `not` would never hold.
    const isLast = isUnconditional({ ...when, [kind]: undefined })
    const isWholeTask = path[0] === 'tasks' && path.length === 3
    const fix = isLast && !isWholeTask ? undefined : removing('Remove that test', at)
    return blocker('tactics-only', message, at, fix)
  })
  return [
    ...namedInCondition(when).flatMap(([kind, names, ...keys]) =>
      emptyList(names, PLURALS[kind], owner, [...path, ...keys]),
    ),
    ...(['any', 'all'] as const).flatMap((key) => [
      ...emptyList(when[key], 'conditions', owner, [...path, key]),
      ...(when[key] ?? []).flatMap((each, index) => within(each, key, index)),
    ]),
    ...within(when.not, 'not'),
    ...misplaced,
    ...groupErrors(level, when.status?.on, [...path, 'status', 'on'], owner),
  ]
}

/** A word that means nothing where it is. */
export function wordError(word: string, path: Path, owner: string, fix?: Fix): Problem {
  return word === 'target'
    ? blocker('no-target', `${owner} speaks of a target where there is none.`, path, fix)
    : blocker(
        'no-self',
        `${owner} speaks of “${word}”, but belongs to no Hero or enemy.`,
        path,
        fix,
      )
}

/** `path` is that of `on`. `forSection` is the fix where the target is a section. */
export function groupErrors(
  level: Level,
  on: On | undefined,
  path: Path,
  owner: string,
  forSection?: Fix,
): Problem[] {
  if (typeof on !== 'string') return []
  const { self, groups, places } = allowedAt(level, path)
  if (groups.includes(on)) return []
  if (places.includes('target')) {
    const message = `${owner} treats its target as a creature, but is aimed at a section.`
    return [blocker('no-target', message, path, forSection)]
  }
  const fix = self
    ? setting(`Make it ${self === 'it' ? 'the enemy itself' : self}`, path, 'self')
    : setting('Make it the Heroes', path, 'heroes')
  return [wordError(on, path, owner, fix)]
}
