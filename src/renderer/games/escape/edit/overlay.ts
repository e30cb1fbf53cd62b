import { useCamera } from '@renderer/canvas/camera'
import { useDrawn } from '@renderer/features/edit/drawn'
import { overlap } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { spaceLabels } from '@shared/games/escape/drawing/map'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useEscape } from '../document'
import { useFights } from './fights'

/** What lies over the pieces: the fights' rings, and over those the spaces' labels. */
export const useOverlay = defineStore('escape-overlay', () => {
  const [camera, doc, drawn, fights] = [useCamera(), useEscape(), useDrawn(), useFights()]
  const labels = computed(() => spaceLabels(doc.shown, drawn.map))
  const shapes = computed((): Shape[] => [
    ...fights.shapes,
    ...labels.value.flatMap((it) => (overlap(it.bounds, camera.seen) ? it.shapes : [])),
  ])
  return { shapes }
})
