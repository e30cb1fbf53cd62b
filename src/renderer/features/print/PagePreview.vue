<script setup lang="ts">
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import type { Palette } from '@shared/drawing/palette'
import type { Page } from '@shared/print/paper'
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'

const props = defineProps<{ page: Page; number: number; palette: Palette }>()
// A canvas for each of hundreds of pages would take gigabytes.
const isInView = useElementVisibility(useTemplateRef('paper'))
const area = computed(() => ({ x: 0, y: 0, width: props.page.width, height: props.page.height }))
const windowStyle = computed(() => {
  const { width, height, window } = props.page
  if (!window) return undefined
  const { x, y } = window.clip
  const sides = [
    y / height,
    1 - (x + window.clip.width) / width,
    1 - (y + window.clip.height) / height,
    x / width,
  ]
  return { clipPath: `inset(${sides.map((share) => `${share * 100}%`).join(' ')})` }
})
</script>

<template>
  <div
    ref="paper"
    class="paper"
    role="img"
    :aria-label="`Page ${number}`"
    :style="{ aspectRatio: page.width / page.height }"
  >
    <template v-if="isInView">
      <StillCanvas
        v-if="page.window"
        :style="windowStyle"
        :shapes="page.window.shapes"
        :area
        :palette
      />
      <StillCanvas :shapes="page.shapes" :area :palette />
    </template>
  </div>
</template>

<style scoped>
.paper {
  display: grid;
  flex: none;
  background: #ffffff;
  box-shadow: var(--shadow);
}

.paper > * {
  grid-area: 1 / 1;
}
</style>
