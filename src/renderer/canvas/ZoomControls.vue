<script setup lang="ts">
import CommandButton from '@renderer/ui/CommandButton.vue'
import { TABLE_ZOOM, useCamera } from './camera'

const camera = useCamera()
</script>

<template>
  <div class="zoom row">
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
  flex: none;
  gap: 0;
  padding-right: 0.3rem;
  margin-right: 0.2rem;
  border-right: 1px solid var(--line);
}

span {
  min-width: 2.5rem;
  text-align: center;
}

@container window (width < 52rem) {
  span {
    display: none;
  }
}
</style>
