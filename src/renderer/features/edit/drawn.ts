import { pixels } from '@renderer/canvas/highlights'
import { nodeFor, tokenAt } from '@renderer/canvas/hit'
import type { MapNode, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import {
  around,
  distanceToPath,
  grown,
  overlap,
  type Point,
  type Rect,
} from '@shared/base/geometry'
import { isInside } from '@shared/base/polygons'
import {
  ELEMENTS,
  entriesOf,
  indexOf,
  isElement,
  itemOf,
  KINDS_FROM_BELOW,
  partsOf,
} from '@shared/drawing/elements'
import type { Figure } from '@shared/drawing/shapes'
import { isSameItem, linkIndex, type ElementItem, type Item } from '@shared/map/items'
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

  /** The figures that meet an area, from the bottom up. The backdrop is left out, so that one can draw over it. */
  function partsIn(area: Rect) {
    const found: { item: ElementItem; part: Figure }[] = []
    const drawing = map.value
    for (const kind of KINDS_FROM_BELOW.filter((it) => !ELEMENTS[it].isBackdrop)) {
      entriesOf(doc.shown.map, kind).forEach((entry, index) => {
        for (const part of partsOf(drawing, kind, index))
          if (overlap(part.bounds, area)) found.push({ item: itemOf(kind, entry, index), part })
      })
    }
    return found
  }

  function areas(near: Rect): MapNode[] {
    const reach = Math.max(2.5, pixels(6))
    return partsIn(grown(near, reach)).flatMap(
      ({ item, part: { bounds, path, floor, outline } }) => {
        if (outline) return nodeFor(item, { kind: 'line', points: outline, closed: true })
        if (floor) {
          const edge = (ring: Point[]) => ({ points: [...ring, ring[0]], weight: 2 * reach })
          return floor.map((ring) => nodeFor(item, { kind: 'line', ...edge(ring) }))
        }
        if (!path) return nodeFor(item, { kind: 'box', ...bounds })
        // A link's reach ends at its bounds, or on a small map the links would leave no empty space.
        if (item.kind === 'link' && !overlap(bounds, near)) return []
        return nodeFor(item, { kind: 'line', points: path, weight: 2 * reach })
      },
    )
  }

  /** The topmost thing under the pointer. */
  const itemAt = (pointer: Pointer | undefined): Item | undefined =>
    tokenAt(tokens.value, pointer)?.item ?? pointer?.over.find(isElement)

  /** The topmost room whose floor is at that point. */
  function roomAt(point: Point): Item | undefined {
    const { item } =
      partsIn(around(point, 1)).findLast(({ part }) => part.floor && isInside(part.floor, point)) ??
      {}
    return item
  }

  function figureOf(item: Item): Figure | undefined {
    if (item.kind === 'section') return map.value.cardOf.get(item.id)
    if (isElement(item)) return partsOf(map.value, item.kind, indexOf(doc.shown.map, item))[0]
    const token = tokens.value.find((it) => isSameItem(it.item, item))
    return token && { bounds: around(token.centre, 2 * token.radius), shapes: [] }
  }

  return {
    map,
    tokens,
    areas,
    tokenAt: (pointer: Pointer | undefined) => tokenAt(tokens.value, pointer),
    itemAt,
    roomAt,
    linkNear,
    linkOf,
    partsIn,
    figureOf,
    boundsOf: (item: Item) => figureOf(item)?.bounds,
  }
})
