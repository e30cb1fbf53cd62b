import { pixels } from '@renderer/canvas/highlights'
import { nodeFor, tokenAt } from '@renderer/canvas/hit'
import type { MapNode, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import {
  around,
  distanceToPath,
  grown,
  overlap,
  pointOf,
  type Point,
  type Rect,
} from '@shared/base/geometry'
import type { Outline } from '@shared/drawing/shapes'
import { isSameItem, linkIndex, type Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { editing } from './editing'

/** The level as the editor draws it, and what is where. */
export const useDrawn = defineStore('drawn', () => {
  const doc = useDocument()
  const map = computed(() => doc.ruleset.drawing.drawLevel(doc.shown))
  const tokens = computed(() => editing().tokens(doc.shown, map.value))

  const linkOf = (key: string) => map.value.links[linkIndex(doc.shown.map, key)]

  /** The key of the link that passes nearest, within `reach`. */
  function linkNear(point: Point, reach = 10): string | undefined {
    const [nearest] = map.value.links
      .flatMap((it) => (it ? { it, gap: distanceToPath(point, it.path) } : []))
      .filter(({ gap }) => gap <= reach)
      .sort((a, b) => a.gap - b.gap)
    return nearest && linkKey(nearest.it.link.between)
  }

  /** From the bottom up. The background is left out, so that one can draw over it. */
  function areas(near: Rect): MapNode[] {
    const { walls, links, cards, labels } = map.value
    const weight = 2 * Math.max(2.5, pixels(6))
    const wide = grown(near, weight / 2)
    const nodes: MapNode[] = []
    const box = (item: Item, bounds: Rect) =>
      overlap(bounds, near) && nodes.push(nodeFor(item, { kind: 'box', ...bounds }))
    walls.forEach(({ bounds }, id) => {
      if (!overlap(bounds, wide)) return
      const points = doc.shown.map.walls![id].map(pointOf)
      nodes.push(nodeFor({ kind: 'wall', id }, { kind: 'line', points, weight }))
    })
    for (const it of links) {
      if (!it || !(overlap(it.line.bounds, near) || (it.signs && overlap(it.signs.bounds, near))))
        continue
      const item = { kind: 'link', id: linkKey(it.link.between) } as const
      nodes.push(nodeFor(item, { kind: 'line', points: it.path, weight }))
      if (it.signs) box(item, it.signs.bounds)
    }
    for (const { section, bounds } of cards) box({ kind: 'section', id: section.id }, bounds)
    labels.forEach(({ bounds }, id) => box({ kind: 'label', id }, bounds))
    return nodes
  }

  /** The topmost thing under the pointer. */
  const itemAt = (pointer: Pointer | undefined): Item | undefined =>
    tokenAt(tokens.value, pointer)?.item ??
    pointer?.over.find((it): it is Item => ['section', 'link', 'wall', 'label'].includes(it.kind))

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

  return {
    map,
    tokens,
    areas,
    tokenAt: (pointer: Pointer | undefined) => tokenAt(tokens.value, pointer),
    itemAt,
    linkNear,
    linkOf,
    boundsOf,
  }
})
