// The doors and windows in a map's walls. Play ignores them: only a link's state bars the way.
import { around, distanceToSegment, pointOf } from '../base/geometry'
import type { Segment } from '../base/polygons'
import { indexed, openingsCrossed, wallsAsSegments } from './barriers'
import { idsOf, type Item } from './items'
import type { LevelMap, Link, LinkState, OpeningKind } from './schema'

/** What a link through each kind is, as the rules have it. */
export const LINK_STATE_OF: Record<OpeningKind, LinkState> = { door: 'closed', window: 'blocked' }

/** The kind that a link passes through, unless its designer has already said what the link is. */
export function openingToOffer(map: LevelMap, link: Link): OpeningKind | undefined {
  if ((link.state ?? 'open') !== 'open' || link.look) return undefined
  const kinds = openingsCrossed(map)(link).map(({ kind }) => kind)
  return kinds.includes('door') ? 'door' : kinds.at(0)
}

/** In millimetres. */
const TOUCHING = 1

/** The items, and each door or window whose two ends are both on the walls among them. */
export function withOpenings(map: LevelMap, items: readonly Item[]): readonly Item[] {
  const [chosen, present] = [idsOf(items, 'wall'), idsOf(items, 'opening')]
  if (chosen.size === 0 || !map.openings) return items
  const walls = indexed(wallsAsSegments(map.walls?.filter((_, index) => chosen.has(index))))
  const isHeld = (end: Segment[number]) =>
    walls.find(around(end, 2 * TOUCHING), (wall) => distanceToSegment(end, ...wall) <= TOUCHING)
  const held = map.openings.flatMap(({ ends }, id): Item | [] =>
    !present.has(id) && ends.map(pointOf).every(isHeld) ? { kind: 'opening', id } : [],
  )
  return [...items, ...held]
}
