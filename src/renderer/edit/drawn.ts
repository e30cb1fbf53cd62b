import { SPACE } from '@shared/drawing/card'
import {
  around,
  contains,
  distanceToPath,
  pointOf,
  type Point,
  type Rect,
} from '@shared/map/geometry'
import { linkIndex, type Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { drawLevel, setUpTokens } from '@shared/rulesets/spaceship47/drawing'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { pixels } from '../canvas/highlights'
import { cardAt, tokenAt } from '../canvas/hit'
import { useDocument } from '../shell/document'

/** The level as the editor draws it, and what is where. */
export const useDrawn = defineStore('drawn', () => {
  const doc = useDocument()
  const map = computed(() => drawLevel(doc.shown))
  const tokens = computed(() => setUpTokens(doc.shown, map.value))

  const linkOf = (key: string) => map.value.links[linkIndex(doc.shown.map, key)]

  /** The topmost thing there. The background is left out, so that one can draw over it. */
  function itemAt(point: Point): Item | undefined {
    const { links, labels } = map.value
    const reach = Math.max(2.5, pixels(6))
    const token = tokenAt(tokens.value, point)
    if (token) return { kind: 'creature', id: token.name }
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

  function boundsOf(item: Item): Rect | undefined {
    switch (item.kind) {
      case 'section':
        return map.value.cardOf.get(item.id)?.bounds
      case 'link':
        return linkOf(item.id)?.line.bounds
      case 'creature': {
        const token = tokens.value.find(({ name }) => name === item.id)
        return token && around(token.centre, SPACE)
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

  return { map, tokens, itemAt, sectionAt, linkOf, boundsOf }
})
