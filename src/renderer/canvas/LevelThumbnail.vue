<script setup lang="ts">
import { usePreferences } from '@renderer/state/preferences'
import { useRulesets } from '@renderer/state/provided'
import { grown } from '@shared/base/geometry'
import { extentOf } from '@shared/drawing/map-drawing'
import type { AnyLevel } from '@shared/level/ruleset'
import { computed } from 'vue'
import StillCanvas from './StillCanvas.vue'

const props = defineProps<{ level: AnyLevel }>()
const preferences = usePreferences()
const figures = computed(() => useRulesets()[props.level.ruleset].drawing.levelFigures(props.level))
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
