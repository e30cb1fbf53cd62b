import { briefly } from '../../../base/text'
import type { Problem } from '../../../format/problem'
import type { Reference } from '../../../format/references'
import {
  brokenReferences,
  lookAlikeNames,
  namedEntries,
  ofKind,
  repeatedNames,
  type NameGroup,
} from '../../../level/name-problems'
import { CATALOGUE, type Kind } from '../model/references'
import type { Level } from '../model/schema'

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
  event: 'event',
  task: 'task',
  tracker: 'tracker',
}

type References = readonly Reference<Kind>[]

export const missingReferences = (level: Level, references: References): Problem[] =>
  brokenReferences(CATALOGUE, NOUNS, level, references)

export const duplicateNames = (level: Level): Problem[] => repeatedNames(nameGroups(level))

export const nameWarnings = (level: Level, references: References): Problem[] =>
  lookAlikeNames(level.map, 'sections', nameGroups(level), references)

function nameGroups(level: Level): NameGroup[] {
  const of = (
    key: 'weapons' | 'heroes' | 'allies' | 'enemies' | 'enemyTypes' | 'tasks' | 'trackers',
  ) => namedEntries([key], level[key])
  const namedEvents = level.events.flatMap(({ name }, index) =>
    name ? { name, path: ['events', index] } : [],
  )
  const creatures = [...of('heroes'), ...of('allies'), ...of('enemies')]
  return [
    ['weapons', of('weapons'), ofKind('weapon')],
    ['Heroes, allies or enemies', creatures, ofKind('hero', 'enemy', 'creature')],
    ['enemy types', of('enemyTypes'), ofKind('enemyType')],
    ['tasks', of('tasks'), ofKind('task')],
    ['trackers', of('trackers'), ofKind('tracker')],
    ['events', namedEvents],
    ...level.enemyTypes.map(({ name, attacks }, index): NameGroup => [
      `attacks of ${briefly(name)}`,
      namedEntries(['enemyTypes', index, 'attacks'], attacks),
      ({ kind, scope }) => kind === 'attack' && scope === name,
    ]),
  ]
}
