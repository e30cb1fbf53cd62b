<script setup lang="ts">
import CommandButton from '../shell/CommandButton.vue'
import { TABLE_ZOOM, useCamera } from './camera'

const camera = useCamera()
</script>

<template>
  <div class="zoom floating row">
    <CommandButton command="zoom-out" icon-only />
    <span class="soft" title="Of table size"
      >{{ Math.max(1, Math.round((camera.zoom / TABLE_ZOOM) * 100)) }}%</span
    >
    <CommandButton command="zoom-in" icon-only />
    <CommandButton command="zoom-fit" icon-only />
  </div>
</template>

<style scoped>
.zoom {
  position: absolute;
  bottom: 0.6rem;
  left: 0.6rem;
  gap: 0;
  padding: 0.1rem;
}

span {
  min-width: 2.5rem;
  text-align: center;
}
</style>
