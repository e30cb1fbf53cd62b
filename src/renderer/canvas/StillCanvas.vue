<script setup lang="ts">
// Shapes as a picture, with `area` fitted to the element.
import { centreOf, type Rect } from '@shared/base/geometry'
import type { Palette } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { useElementSize } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import { Painter, usePictures } from './painting/paint'
import { usePixelRatio } from './pixel-ratio'

const props = defineProps<{ shapes: Shape[]; area: Rect; palette: Palette }>()
const canvas = useTemplateRef('canvas')
const { width, height } = useElementSize(canvas)
const pixelRatio = usePixelRatio()

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context || width.value === 0) return
  void usePictures().latest
  const across = (context.canvas.width = Math.round(width.value * pixelRatio.value))
  const down = (context.canvas.height = Math.round(height.value * pixelRatio.value))
  const scale = Math.min(across / props.area.width, down / props.area.height)
  const { x, y } = centreOf(props.area)
  context.setTransform(scale, 0, 0, scale, across / 2 - x * scale, down / 2 - y * scale)
  new Painter(context, props.palette).paint(props.shapes, scale > 0.2)
})
</script>

<template>
  <span class="still"><canvas ref="canvas" /></span>
</template>

<style scoped>
.still {
  position: relative;
  display: block;
}

canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
</style>
