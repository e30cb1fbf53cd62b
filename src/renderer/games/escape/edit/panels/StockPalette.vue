<script setup lang="ts">
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import PiecePalette, { type Palette } from '@renderer/features/edit/tools/PiecePalette.vue'
import { usePreferences } from '@renderer/state/preferences'
import { around, centreOf } from '@shared/base/geometry'
import { computed } from 'vue'
import { usePlacing } from '../placing'
import { STOCK, type Shelf } from '../stock'

const HEADINGS: Record<Shelf, string> = {
  landmark: 'Mark the three places',
  door: 'Place a door',
  enemy: 'Place an enemy',
  item: 'Place an item',
}

const props = defineProps<{ shelf: Shelf }>()
const [placing, preferences] = [usePlacing(), usePreferences()]

const groups = computed(() => ({
  [HEADINGS[props.shelf]]: STOCK[props.shelf].filter(({ isExtra }) => !isExtra),
  'Optional extras': STOCK[props.shelf].filter(({ isExtra }) => isExtra),
}))

const palette = computed((): Palette => ({
  chosen: placing.chosen(props.shelf).name,
  choose: (name) => (placing.names[props.shelf] = name),
  ghost: (pointer) => placing.ghost(props.shelf, pointer),
  placeAt: (pointer) => placing.placeAt(props.shelf, pointer),
}))

function pictureOf(name: string) {
  const { bounds, shapes } = STOCK[props.shelf].find((it) => it.name === name)!.draw({ x: 0, y: 0 })
  return { shapes, area: around(centreOf(bounds), Math.max(bounds.width, bounds.height) + 2) }
}
</script>

<template>
  <PiecePalette v-slot="{ entry }" aria-label="Palette" :palette :groups>
    <StillCanvas v-bind="pictureOf(entry)" :palette="preferences.palette" />
  </PiecePalette>
</template>
