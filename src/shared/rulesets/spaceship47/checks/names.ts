import {
  brokenReferences,
  namedEntries,
  repeatedNames,
  type NameGroup,
} from '../../../level/name-problems'
import type { Problem } from '../../../level/problem'
import { briefly } from '../../../text'
import { CATALOGUE, type Kind } from '../references'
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
  tactic: 'tactic',
  task: 'task',
  tracker: 'tracker',
}

export const missingReferences = (level: Level): Problem[] =>
  brokenReferences(CATALOGUE, NOUNS, level)

export function duplicateNames(level: Level): Problem[] {
  const of = (
    key: 'weapons' | 'heroes' | 'allies' | 'enemies' | 'enemyTypes' | 'tasks' | 'trackers',
  ) => namedEntries([key], level[key])
  const namedEvents = level.events.flatMap(({ name }, index) =>
    name ? { name, path: ['events', index] } : [],
  )
  const groups: NameGroup[] = [
    ['weapons', of('weapons')],
    ['Heroes, allies or enemies', [...of('heroes'), ...of('allies'), ...of('enemies')]],
    ['enemy types', of('enemyTypes')],
    ['tasks', of('tasks')],
    ['trackers', of('trackers')],
    ['events', namedEvents],
    ...level.enemyTypes.map(({ name, attacks }, index): NameGroup => [
      `attacks of ${briefly(name)}`,
      namedEntries(['enemyTypes', index, 'attacks'], attacks),
    ]),
  ]
  return repeatedNames(groups)
}
