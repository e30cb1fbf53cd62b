<script setup lang="ts">
// What floats over the canvas in play: the goals, as list items, and cards beside the bot's.
import { useSurroundings } from './surroundings'

defineProps<{ label: string }>()
const { tools } = useSurroundings()
</script>

<template>
  <ul class="goals" :aria-label="label">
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
  pointer-events: none;
}

.cards {
  position: absolute;
  inset: auto 0.6rem 0.6rem min(30%, 10.4rem);
  display: grid;
  justify-items: end;
  pointer-events: none;
}

/* Above the zoom controls, where there is no room beside them. */
@container window (width < 38rem) {
  .cards {
    inset: auto 0.6rem 3.3rem;
  }
}

.goals :slotted(li) {
  padding: 0.25rem 0.7rem 0.25rem 0.5rem;
}
</style>
