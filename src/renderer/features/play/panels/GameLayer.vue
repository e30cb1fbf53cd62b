<script setup lang="ts">
// What floats over the canvas in play: the goals, as list items, and cards beside the bot's.
import { useCamera } from '@renderer/canvas/camera'
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, useTemplateRef } from 'vue'
import { usePlayContext } from '../context'

defineProps<{ label: string }>()
const { tools } = usePlayContext()
const [camera, goals] = [useCamera(), useTemplateRef('goals')]

// However many rows the goals take, a fitted map starts below them.
useResizeObserver(goals, () => {
  const { offsetTop, offsetHeight } = goals.value!
  camera.covered = 2 * offsetTop + offsetHeight
})
onBeforeUnmount(() => (camera.covered = 0))
</script>

<template>
  <ul ref="goals" class="goals" :aria-label="label" tabindex="0">
    <slot />
  </ul>
  <div class="cards">
    <slot name="cards" />
    <component :is="tools.BotCard" v-if="tools" />
  </div>
</template>

<style scoped>
.goals {
  position: absolute;
  inset: 0.6rem 0.6rem auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4rem;
  max-height: 40%;
  pointer-events: none;
}

.cards {
  position: absolute;
  inset: auto 0.6rem 0.6rem;
  display: grid;
  justify-items: end;
  pointer-events: none;
}

.goals :slotted(li) {
  padding: 0.25rem 0.7rem 0.25rem 0.5rem;
}

@container window (width < 52rem) {
  .cards {
    inset: auto 0.2rem 0.2rem;
    font-size: var(--small);
    line-height: 1.2;
  }

  .goals {
    inset: 0.15rem 0.15rem auto;
    gap: 0.15rem;
    overflow: hidden auto;
    outline-offset: calc(-1 * var(--focus-width));
    font-size: 0.75rem;
    line-height: 1.2;
    pointer-events: auto;
  }

  .goals :slotted(li) {
    gap: 0.2rem;
    padding: 0.05rem 0.3rem 0.05rem 0.15rem;
    box-shadow: none;
  }

  .goals :slotted(.lucide) {
    width: 0.9rem;
    height: 0.9rem;
  }
}
</style>
