<script setup lang="ts">
import { useKeyboard } from '@renderer/state/keyboard'
import { useResizeObserver } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import { useCamera } from './camera'
import { usePointer } from './pointer'
import { useStage } from './stage'
import type { Surface } from './surface'

const props = defineProps<{ surface: Surface }>()
const [camera, keyboard] = [useCamera(), useKeyboard()]
const element = useTemplateRef('element')
const map = useStage(() => props.surface)
const { cursor, click } = usePointer(map, () => props.surface)

onMounted(() => {
  map.stage.container(element.value!)
  camera.resize(element.value!.clientWidth, element.value!.clientHeight)
})

// A canvas of a fractional size is stretched to fit, which blurs it and slows every frame.
useResizeObserver(element, ([{ contentRect }]) =>
  camera.resize(Math.round(contentRect.width), Math.round(contentRect.height)),
)
</script>

<template>
  <div
    ref="element"
    class="map-canvas"
    :class="{ keyed: keyboard.isInUse }"
    role="application"
    aria-label="Map"
    tabindex="0"
    data-region
    data-repeats
    :style="{ cursor }"
    @click="click"
  />
</template>

<style scoped>
.map-canvas {
  position: absolute;
  inset: 0;
  outline: none;
  background: var(--map-paper);
  touch-action: none;
  user-select: none;
}

/* An outline of its own would lie under the canvas. */
.keyed:focus::after {
  content: '';
  position: absolute;
  inset: 0;
  border: var(--focus-width) solid var(--accent);
  pointer-events: none;
}
</style>
