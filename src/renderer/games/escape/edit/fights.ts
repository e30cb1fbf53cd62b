import { useCamera } from '@renderer/canvas/camera'
import { outline, tint } from '@renderer/canvas/highlights'
import { useDrawn } from '@renderer/features/edit/drawn'
import { useEditor } from '@renderer/features/edit/editor'
import { useSelection } from '@renderer/features/edit/selection'
import { overlap } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { spaceLabels } from '@shared/games/escape/drawing/map'
import { drawFightBadge } from '@shared/games/escape/drawing/signs'
import { fightSpaces } from '@shared/games/escape/engine/station'
import { idsOf } from '@shared/map/items'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useEscape } from '../document'

/** Where ending a move starts a fight: with the enemy pointed at or selected, or with any. */
export const useFights = defineStore('escape-fights', () => {
  const [camera, doc, drawn] = [useCamera(), useEscape(), useDrawn()]
  const [editor, selection] = [useEditor(), useSelection()]
  const showsAll = useLocalStorage('escape-fights', false)

  const enemy = computed(() => {
    const pointedAt = drawn.tokenAt(editor.pointer)?.item
    const [name] = idsOf([pointedAt ?? [], selection.only ?? []].flat(), 'creature')
    return name as string | undefined
  })

  /** By space: the distance from the one enemy, or else the number of enemies. */
  const numbers = computed(() => {
    const { level } = doc
    if (enemy.value !== undefined)
      return new Map(fightSpaces(level, enemy.value).map((it) => [it.space, it.distance]))
    const counts = new Map<string, number>()
    for (const index of showsAll.value ? level.enemies.keys() : []) {
      for (const { space } of fightSpaces(level, index))
        counts.set(space, (counts.get(space) ?? 0) + 1)
    }
    return counts
  })

  const rings = computed(() =>
    [...(doc.preview ? [] : numbers.value)].flatMap(([id, number]): Shape[] => {
      const card = drawn.map.cardOf.get(id)
      if (!card || !overlap(card.bounds, camera.seen)) return []
      const { bounds, section } = card
      const [text, weight] =
        enemy.value === undefined ? [`×${number}`, Math.min(3, number)] : [`${number}`, 4 - number]
      return [
        tint(bounds, 'danger', 0.08 + 0.08 * weight),
        outline(bounds, 'danger', 2),
        ...drawFightBadge(text, section).shapes,
      ]
    }),
  )

  const note = computed(() => {
    if (enemy.value !== undefined)
      return `Stopping on a ringed space starts a fight with ${enemy.value}, at that distance`
    return showsAll.value
      ? 'Stopping on a ringed space starts a fight with that many enemies'
      : undefined
  })

  const labels = computed(() => spaceLabels(doc.shown, drawn.map))
  /** The spaces' labels lie over the rings. */
  const shapes = computed((): Shape[] => [
    ...rings.value,
    ...labels.value.flatMap((it) => (overlap(it.bounds, camera.seen) ? it.shapes : [])),
  ])
  return { showsAll, numbers, shapes, note }
})
