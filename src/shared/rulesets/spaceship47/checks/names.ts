import type { Path } from '../../../level/path'
import { blocker, repeats, type Problem } from '../../../level/problem'
import { capitalised, clipped, quoted } from '../../../text'
import { CATALOGUE, references, type Kind } from '../references'
import type { Level } from '../schema'

const NOUNS: Record<Kind, string> = {
  section: 'section',
  link: 'link',
  weapon: 'weapon',
  hero: 'Hero or ally',
  enemy: 'enemy',
  creature: 'Hero, ally or enemy',
  enemyType: 'enemy type',
  attack: 'attack',
  task: 'task',
  tracker: 'tracker',
}

export function missingReferences(level: Level): Problem[] {
  const resolves = CATALOGUE.resolver(level)
  return references(level)
    .filter((reference) => !resolves(reference))
    .map(({ kind, name, owner, path }) => {
      const brief = clipped(owner, 200)
      // A creature's name is the designer's own text, so it keeps its case.
      const subject = /^(the|tactic) /.test(brief) ? capitalised(brief) : brief
      const message = `${subject} names ${quoted(name)}, but there is no such ${NOUNS[kind]}.`
      return blocker('missing-reference', message, path)
    })
}

export function duplicateNames(level: Level): Problem[] {
  const entries = (path: Path, list: readonly { name: string }[] = []) =>
    list.map(({ name }, index) => ({ name, path: [...path, index] }))
  const of = (
    key: 'weapons' | 'heroes' | 'allies' | 'enemies' | 'enemyTypes' | 'tasks' | 'trackers',
  ) => entries([key], level[key])
  const namedEvents = level.events.flatMap(({ name }, index) =>
    name ? { name, path: ['events', index] } : [],
  )
  const groups: [string, { name: string; path: Path }[]][] = [
    ['weapons', of('weapons')],
    ['Heroes, allies or enemies', [...of('heroes'), ...of('allies'), ...of('enemies')]],
    ['enemy types', of('enemyTypes')],
    ['tasks', of('tasks')],
    ['trackers', of('trackers')],
    ['events', namedEvents],
    ...level.enemyTypes.map(({ name, attacks }, index): (typeof groups)[number] => [
      `attacks of ${name}`,
      entries(['enemyTypes', index, 'attacks'], attacks),
    ]),
  ]
  return groups.flatMap(([what, group]) =>
    repeats(group.map(({ name }) => name)).map((index) =>
      blocker(
        'duplicate-name',
        `Two ${what} are called ${quoted(group[index].name)}.`,
        group[index].path,
      ),
    ),
  )
}
