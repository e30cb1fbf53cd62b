import { linkKey } from './letters'
import type { LevelMap } from './schema'

/** What a map holds besides sections and links. Each needs a row in the table of elements. */
export type SceneryKey = Exclude<
  keyof LevelMap,
  'sections' | 'links' | 'look' | 'sightRange' | 'pictures'
>
type Singular<Key> = Key extends `${infer Kind}s` ? Kind : Key

/** A section is known by its letter, a link by its `linkKey`, and scenery by its number. */
export type ElementItem =
  | { kind: 'section'; id: string }
  | { kind: 'link'; id: string }
  | { kind: Singular<SceneryKey>; id: number }
export type ElementKind = ElementItem['kind']

/** Something on the map that can be selected. */
export type Item =
  | ElementItem
  /** The `id` is its name. */
  | { kind: 'creature'; id: string }
  /** Anything else that a ruleset puts on the map. The `id` is the ruleset's to choose. */
  | { kind: 'piece'; id: string }

export const isSameItem = (a: Item | undefined, b: Item | undefined): boolean =>
  a?.kind === b?.kind && a?.id === b?.id

export function idsOf<Thing extends { kind: string; id: unknown }, Kind extends Thing['kind']>(
  things: readonly Thing[],
  kind: Kind,
) {
  const ids = things.filter((thing) => thing.kind === kind).map(({ id }) => id)
  return new Set(ids as (Thing & { kind: Kind })['id'][])
}

export const sectionIndex = (map: LevelMap, id: string): number =>
  map.sections.findIndex((section) => section.id === id)

export const linkIndex = (map: LevelMap, key: string): number =>
  map.links.findIndex((link) => linkKey(link.between) === key)
