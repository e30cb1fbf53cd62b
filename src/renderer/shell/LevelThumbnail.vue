<script setup lang="ts">
import { extentOf } from '@shared/drawing/map-drawing'
import { grown } from '@shared/map/geometry'
import { levelFigures } from '@shared/rulesets/spaceship47/drawing'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { computed } from 'vue'
import StillCanvas from '../canvas/StillCanvas.vue'
import { usePreferences } from './preferences'

const props = defineProps<{ level: Level }>()
const preferences = usePreferences()
const figures = computed(() => levelFigures(props.level))
</script>

<template>
  <StillCanvas
    class="thumbnail"
    :shapes="figures.flatMap((figure) => figure.shapes)"
    :area="grown(extentOf(figures), 25)"
    :palette="preferences.palette"
  />
</template>

<style scoped>
.thumbnail {
  aspect-ratio: 3 / 2;
  background: var(--map-paper);
}
</style>
