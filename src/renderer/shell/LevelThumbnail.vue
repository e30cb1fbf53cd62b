<script setup lang="ts">
import { extentOf } from '@shared/drawing/map-drawing'
import { grown } from '@shared/map/geometry'
import { levelFigures } from '@shared/rulesets/drawings'
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { computed } from 'vue'
import StillCanvas from '../canvas/StillCanvas.vue'
import { usePreferences } from './preferences'

const props = defineProps<{ level: AnyLevel }>()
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
