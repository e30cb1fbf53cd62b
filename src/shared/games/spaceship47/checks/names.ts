import { briefly } from '../../../base/text'
import type { Problem } from '../../../format/problem'
import type { Reference } from '../../../format/references'
import {
  brokenReferences,
  namedEntries,
  ofKind,
  type NameGroup,
} from '../../../level/name-problems'
import { CATALOGUE, LISTS, type Kind } from '../model/references'
import type { Level } from '../model/schema'

const NOUNS: Record<Kind, string> = {
  section: 'section',
  link: 'link',
  weapon: 'weapon',
  power: 'power',
  equipment: 'weapon or power',
  status: 'status',
  terrain: 'terrain',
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

export const missingReferences = (level: Level, uses: readonly Reference<Kind>[]): Problem[] =>
  brokenReferences(CATALOGUE, NOUNS, level, uses)

export function nameGroups(level: Level): NameGroup[] {
  const of = (kind: keyof typeof LISTS) =>
    LISTS[kind].flatMap((list) => namedEntries([list], level[list]))
  const namedEvents = level.events.flatMap(({ name }, index) =>
    name ? { name, path: ['events', index] } : [],
  )

  return [
    [
      level.powers?.length ? 'weapons or powers' : 'weapons',
      of('equipment'),
      ofKind('weapon', 'power', 'equipment'),
    ],
    ['statuses', of('status'), ofKind('status')],
    ['terrains', of('terrain'), ofKind('terrain')],
    ['Heroes, allies or enemies', of('creature'), ofKind('hero', 'enemy', 'creature')],
    ['enemy types', of('enemyType'), ofKind('enemyType')],
    ['tasks', of('task'), ofKind('task')],
    ['trackers', of('tracker'), ofKind('tracker')],
    ['events', namedEvents],
    ...level.enemyTypes.map(({ name, attacks }, index): NameGroup => [
      `attacks of ${briefly(name)}`,
      namedEntries(['enemyTypes', index, 'attacks'], attacks),
      ({ kind, scope }) => kind === 'attack' && scope === name,
    ]),
  ]
}
