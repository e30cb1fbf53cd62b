import { pixels } from '@renderer/canvas/highlights'
import { cardAt } from '@renderer/canvas/hit'
import { useDocument } from '@renderer/state/document'
import {
  around,
  contains,
  distance,
  distanceToPath,
  pointOf,
  type Point,
} from '@shared/base/geometry'
import type { Outline } from '@shared/drawing/shapes'
import { isSameItem, linkIndex, type Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { drawLevel } from '@shared/registry/drawings'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { editing } from './editing'

/** The level as the editor draws it, and what is where. */
export const useDrawn = defineStore('drawn', () => {
  const doc = useDocument()
  const map = computed(() => drawLevel(doc.shown))
  const tokens = computed(() => editing().tokens(doc.shown, map.value))

  const linkOf = (key: string) => map.value.links[linkIndex(doc.shown.map, key)]

  const tokenAt = (point: Point) =>
    tokens.value.findLast(({ centre, radius }) => distance(centre, point) <= radius)

  /** The key of the link that passes nearest, within `reach`. */
  function linkNear(point: Point, reach = 10): string | undefined {
    const [nearest] = map.value.links
      .flatMap((it) => (it ? { it, gap: distanceToPath(point, it.path) } : []))
      .filter(({ gap }) => gap <= reach)
      .sort((a, b) => a.gap - b.gap)
    return nearest && linkKey(nearest.it.link.between)
  }

  /** The topmost thing there. The background is left out, so that one can draw over it. */
  function itemAt(point: Point): Item | undefined {
    const { links, labels } = map.value
    const reach = Math.max(2.5, pixels(6))
    const token = tokenAt(point)
    if (token) return token.item
    const label = labels.findLastIndex(({ bounds }) => contains(bounds, point))
    if (label >= 0) return { kind: 'label', id: label }
    const card = cardAt(map.value, point)
    if (card) return { kind: 'section', id: card.section.id }
    const link = links.findLast(
      (it) =>
        it &&
        ((it.signs && contains(it.signs.bounds, point)) ||
          (contains(it.line.bounds, point) && distanceToPath(point, it.path) <= reach)),
    )
    if (link) return { kind: 'link', id: linkKey(link.link.between) }
    const wall = (doc.shown.map.walls ?? []).findLastIndex(
      (corners) => distanceToPath(point, corners.map(pointOf)) <= reach,
    )
    return wall >= 0 ? { kind: 'wall', id: wall } : undefined
  }

  function boundsOf(item: Item): Outline | undefined {
    switch (item.kind) {
      case 'section':
        return map.value.cardOf.get(item.id)?.bounds
      case 'link':
        return linkOf(item.id)?.line.bounds
      case 'creature':
      case 'piece': {
        const token = tokens.value.find((it) => isSameItem(it.item, item))
        return token && around(token.centre, 2 * token.radius)
      }
      case 'wall':
        return map.value.walls[item.id]?.bounds
      case 'label':
        return map.value.labels[item.id]?.bounds
      case 'background':
        return map.value.background?.bounds
    }
  }

  const sectionAt = (point: Point) => cardAt(map.value, point)?.section.id

  return { map, tokens, tokenAt, itemAt, sectionAt, linkNear, linkOf, boundsOf }
})
