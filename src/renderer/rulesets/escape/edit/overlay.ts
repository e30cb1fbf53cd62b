import type { Shape } from '@shared/drawing/shapes'
import { overlap } from '@shared/map/geometry'
import { spaceLabels } from '@shared/rulesets/escape/drawing'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useCamera } from '../../../canvas/camera'
import { useDrawn } from '../../../edit/drawn'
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
