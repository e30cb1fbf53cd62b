import { linkKey } from './letters'
import type { LevelMap } from './schema'

/** Something on the map that can be selected. */
export type Item =
  | { kind: 'section'; id: string }
  /** The `id` is its `linkKey`. */
  | { kind: 'link'; id: string }
  /** The `id` is its name. */
  | { kind: 'creature'; id: string }
  /** Anything else that a ruleset puts on the map. The `id` is the ruleset's to choose. */
  | { kind: 'piece'; id: string }
  | { kind: 'wall'; id: number }
  | { kind: 'label'; id: number }
  | { kind: 'background'; id: 0 }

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

export function mapItems({
  sections,
  links,
  walls = [],
  labels = [],
  background,
}: LevelMap): Item[] {
  return [
    ...sections.map(({ id }): Item => ({ kind: 'section', id })),
    ...links.map(({ between }): Item => ({ kind: 'link', id: linkKey(between) })),
    ...walls.map((_, id): Item => ({ kind: 'wall', id })),
    ...labels.map((_, id): Item => ({ kind: 'label', id })),
    ...(background ? [{ kind: 'background', id: 0 } as const] : []),
  ]
}
