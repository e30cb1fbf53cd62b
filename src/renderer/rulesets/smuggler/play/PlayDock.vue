<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { ref } from 'vue'
import CrewList from './CrewList.vue'
import { useGame } from './game'
import ShipDiagram from './ShipDiagram.vue'

const { game } = storeToRefs(useGame())
const isOpen = ref(false)
</script>

<template>
  <button v-if="game" class="fold" :aria-expanded="isOpen" @click="isOpen = !isOpen">
    <component :is="isOpen ? ChevronDown : ChevronUp" /> Ship and crew
  </button>
  <div v-if="game" class="dock" :class="{ open: isOpen }">
    <ShipDiagram :game="game" class="ship" />
    <CrewList :game="game" class="crew" />
  </div>
</template>

<style scoped>
.dock {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  height: min(13.6rem, 40vh);
  overflow: auto;
  border-top: 1px solid var(--line);
  background: var(--surface-sunk);
  container: dock / inline-size;
}

.ship {
  flex: 5 1 36rem;
  min-height: 13.5rem;
}

.crew {
  flex: 1 0 13.5rem;
  max-height: 13.5rem;
}

.fold {
  --control: 1.6rem;
  display: none;
  flex: none;
  border-width: 1px 0 0;
  border-radius: 0;
  outline-offset: -2px;
}

/* A small window has room for the map or the ship, but not for both. */
@container window (width < 52rem) {
  .fold {
    display: flex;
  }

  .dock:not(.open) {
    display: none;
  }
}
</style>
