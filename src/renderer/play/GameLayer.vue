<script setup lang="ts">
// What floats over the canvas in play: the goals, as list items, and cards beside the bot's.
import { useSurroundings } from './surroundings'

defineProps<{ label: string }>()
const { tools } = useSurroundings()
</script>

<template>
  <ul class="goals" :aria-label="label" tabindex="0">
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

/* One row that scrolls, where a pile of them would hide the map. */
@container window (width < 52rem) {
  .goals {
    inset: 0 0 auto;
    flex-wrap: nowrap;
    justify-content: start;
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding: 0.3rem;
    overflow: auto hidden;
    outline-offset: -2px;
    font-size: var(--small);
    pointer-events: auto;
  }

  .goals :slotted(li) {
    flex: none;
    max-width: 100%;
    box-shadow: none;
  }
}

/* Above the zoom controls, where there is no room beside them. */
@container window (width < 52rem) {
  .cards {
    inset: auto 0.6rem 3.3rem;
  }
}

.goals :slotted(li) {
  padding: 0.25rem 0.7rem 0.25rem 0.5rem;
}
</style>
