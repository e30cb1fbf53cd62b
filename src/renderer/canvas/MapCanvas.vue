<script setup lang="ts">
import { usePreferences } from '@renderer/state/preferences'
import { useResizeObserver } from '@vueuse/core'
import Konva from 'konva'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useCamera } from './camera'
import { lastPicture, Painter } from './paint'
import { usePixelRatio } from './pixel-ratio'
import { usePointer } from './pointer'
import { paintFigures, paintGrid, type View } from './scene'
import type { Surface } from './surface'

const props = defineProps<{ surface: Surface }>()
const [camera, preferences] = [useCamera(), usePreferences()]
const element = useTemplateRef('element')
const { cursor } = usePointer(element, () => props.surface)
const pixelRatio = usePixelRatio()

const view = computed<View>(() => ({
  seen: camera.seen,
  zoom: camera.zoom,
  palette: preferences.palette,
}))
const figures = computed(() => props.surface.figures())
const overlay = computed(() => props.surface.overlay())

// One node paints a whole layer: a node for each shape is too slow on a large map.
// None of these is reactive, since Vue's proxies would halve the frame rate.
function layerOf(paint: (context: CanvasRenderingContext2D) => void): Konva.Layer {
  const shape = new Konva.Shape({ sceneFunc: (context) => paint(context._context) })
  return new Konva.Layer({ listening: false }).add(shape)
}

const mapLayer = layerOf((context) => {
  if (props.surface.hasGrid()) paintGrid(context, view.value)
  paintFigures(context, figures.value, view.value)
})
const overlayLayer = layerOf((context) => {
  const painter = new Painter(context, preferences.palette)
  for (const shape of overlay.value) painter.paint(shape)
})
let stage: Konva.Stage | undefined

function follow(): void {
  const { size, corner, zoom } = camera
  if (!stage) return
  if (stage.width() !== size.width || stage.height() !== size.height) stage.size(size)
  stage.scale({ x: zoom, y: zoom }).position({ x: -corner.x * zoom, y: -corner.y * zoom })
  stage.batchDraw()
}

onMounted(() => {
  const { clientWidth, clientHeight } = element.value!
  stage = new Konva.Stage({ container: element.value!, listening: false }).add(
    mapLayer,
    overlayLayer,
  )
  camera.resize(clientWidth, clientHeight)
  // The camera outlives the canvas, so it may have no change to report.
  follow()
})
onBeforeUnmount(() => stage?.destroy())

// A canvas of a fractional size is stretched to fit, which blurs it and slows every frame.
useResizeObserver(element, ([{ contentRect }]) =>
  camera.resize(Math.round(contentRect.width), Math.round(contentRect.height)),
)
watch(view, follow)
watch([figures, lastPicture, () => props.surface.hasGrid()], () => mapLayer.batchDraw())
watch(overlay, () => overlayLayer.batchDraw())
watch(
  pixelRatio,
  (ratio) => {
    for (const layer of [mapLayer, overlayLayer]) layer.getCanvas().setPixelRatio(ratio)
    stage?.batchDraw()
  },
  { immediate: true },
)
</script>

<template>
  <div
    ref="element"
    class="map-canvas"
    role="application"
    aria-label="Map"
    tabindex="0"
    data-repeats
    :style="{ cursor }"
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
</style>
