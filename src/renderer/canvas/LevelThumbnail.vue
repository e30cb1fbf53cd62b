<script setup lang="ts">
import { usePreferences } from '@renderer/state/preferences'
import { useRulesets } from '@renderer/state/provided'
import { grown } from '@shared/base/geometry'
import { extentOf } from '@shared/drawing/map-drawing'
import type { AnyLevel } from '@shared/level/ruleset'
import { useElementVisibility, useTimeoutFn, whenever } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import StillCanvas from './StillCanvas.vue'

const props = defineProps<{ level: AnyLevel }>()
const preferences = usePreferences()
const rulesets = useRulesets()

// A deck takes a while to work out, so each waits to be seen, and then has a turn of its own.
const isDue = ref(false)
const { start } = useTimeoutFn(() => (isDue.value = true), 0, { immediate: false })
whenever(useElementVisibility(useTemplateRef('still')), () => start(), { once: true })
const figures = computed(() =>
  isDue.value ? rulesets[props.level.ruleset].drawing.levelFigures(props.level) : [],
)
</script>

<template>
  <StillCanvas
    ref="still"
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
