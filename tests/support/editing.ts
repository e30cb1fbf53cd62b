import { CATALOGUE } from '@shared/games/spaceship47/model/references'
import type { Level } from '@shared/games/spaceship47/model/schema'
import type { Item } from '@shared/map/items'
import { bytesOf, levelOf, type Sketch } from './level'
import { readLevel, writeLevel } from './rulesets'

export const sectionItems = (letters: string): Item[] =>
  letters.split(' ').map((id) => ({ kind: 'section', id }))

/** Unlinked sections at the given places, with two spaces each. */
export function levelAt(places: Record<string, [number, number]>, sketch: Sketch = {}): Level {
  const sections = Object.entries(places).map(([id, [x, y]]) => [
    id,
    { x, y, spaces: 2, ...sketch.sections?.[id] },
  ])
  return levelOf({
    map: Object.keys(places).join(' '),
    ...sketch,
    sections: Object.fromEntries(sections),
  })
}

export const withMap = (level: Level, more: Partial<Level['map']>): Level => ({
  ...level,
  map: { ...level.map, ...more },
})

export function dangling(level: Level): string[] {
  const resolves = CATALOGUE.resolver(level)
  return CATALOGUE.references(level)
    .filter((use) => !resolves(use))
    .map(({ name, owner }) => `${name} in ${owner}`)
}

export const reopened = (level: Level): Level =>
  readLevel(bytesOf(writeLevel(level)), 'test.s47.json').level

export const names = (list: { name: string }[]): string[] => list.map(({ name }) => name)

/** The lists of a Spaceship 47 level whose entries have names. */
export const NAMED_LISTS = [
  'weapons',
  'heroes',
  'allies',
  'enemyTypes',
  'enemies',
  'tasks',
  'trackers',
  'statuses',
  'terrain',
  'powers',
]
