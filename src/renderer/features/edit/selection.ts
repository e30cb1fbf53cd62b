import { useCamera } from '@renderer/canvas/camera'
import { useDocument, whenOpened } from '@renderer/state/document'
import { boundsOf } from '@shared/base/geometry'
import { mapItems } from '@shared/drawing/elements'
import { furnitureOf } from '@shared/level/furnishing/furnish'
import { idsOf, isSameItem, type Item } from '@shared/map/items'
import { withOpenings } from '@shared/map/openings'
import { withHallSections } from '@shared/map/room-edits'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useDrawn } from './drawn'
import { editing } from './editing'
import { usePanel } from './panel'

const keyOf = ({ kind, id }: Item) => `${kind} ${id}`

export const useSelection = defineStore('selection', () => {
  const [doc, panel] = [useDocument(), usePanel()]
  const items = shallowRef<readonly Item[]>([])
  const only = computed(() => (items.value.length === 1 ? items.value[0] : undefined))

  function set(next: readonly Item[]): void {
    items.value = [...new Map(next.map((item) => [keyOf(item), item])).values()]
    if (next.length > 0) panel.tab = 'map'
  }

  const has = (item: Item) => items.value.some((each) => isSameItem(each, item))

  function toggle(item: Item): void {
    set(has(item) ? items.value.filter((each) => !isSameItem(each, item)) : [...items.value, item])
  }

  function withFurniture(some: readonly Item[]): Item[] {
    const props = idsOf(some, 'prop')
    const furniture = furnitureOf(doc.level.map, useDrawn().map.deck, some)
    return [...some, ...furniture.filter(({ id }) => !props.has(id))]
  }

  /** Pans until the selection is in view. */
  function reveal(): void {
    const drawn = useDrawn()
    const all = items.value.flatMap((item) => drawn.boundsOf(item) ?? [])
    if (all.length > 0) useCamera().reveal(boundsOf(all))
  }

  // Nothing stays selected once it is gone, whether by an edit or an undo.
  watch(
    () => doc.level,
    (level) => {
      if (items.value.length === 0) return
      const pieces = editing()
        .pieces(level)
        .map(({ item }) => item)
      const present = new Set([...mapItems(level.map), ...pieces].map(keyOf))
      const kept = items.value.filter((item) => present.has(keyOf(item)))
      if (kept.length < items.value.length) items.value = kept
    },
    { flush: 'sync' },
  )
  whenOpened(() => set([]))

  return {
    items,
    only,
    /** The letter of the one section, if that is all that is selected. */
    section: computed(() => (only.value?.kind === 'section' ? only.value.id : undefined)),
    sections: computed(() => idsOf(items.value, 'section')),
    /** What a move or a copy takes. */
    carried: computed(() => {
      const { map } = doc.level
      return withFurniture(withOpenings(map, withHallSections(map, items.value)))
    }),
    withFurniture,
    set,
    has,
    toggle,
    reveal,
    clear: () => set([]),
    setSection: (id: string) => set([{ kind: 'section', id }]),
  }
})
