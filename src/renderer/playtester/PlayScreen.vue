<script setup lang="ts">
import MapFrame from '@renderer/canvas/MapFrame.vue'
import { playMode } from '@renderer/features/play/part'
import CommandButton from '@renderer/ui/CommandButton.vue'
import MapCanvas from '../canvas/MapCanvas.vue'
import { usePlaytest } from './playtest'

const playtest = usePlaytest()
const mode = playMode()
</script>

<template>
  <header class="row wrap bar">
    <CommandButton command="welcome" icon-only tip="Welcome page, colours and text size" />
    <h1 class="clipped">{{ playtest.titles[playtest.current] }}</h1>
    <CommandButton command="undo" icon-only />
    <CommandButton command="redo" icon-only />
    <CommandButton command="play-new" class="quiet" />
    <CommandButton command="rules" class="quiet" />
    <CommandButton command="note" />
    <CommandButton command="game-save" />
  </header>
  <MapFrame :mode>
    <template #canvas><MapCanvas :surface="mode.surface" /></template>
  </MapFrame>
</template>

<style scoped>
.bar {
  padding: 0.4rem 0.9rem;
  border-bottom: 1px solid var(--line);
}

h1 {
  flex: 1 1 6rem;
}
</style>
