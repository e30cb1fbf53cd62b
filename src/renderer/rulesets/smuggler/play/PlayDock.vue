<script setup lang="ts">
import { storeToRefs } from 'pinia'
import CrewList from './CrewList.vue'
import { useGame } from './game'
import ShipDiagram from './ShipDiagram.vue'

const { game } = storeToRefs(useGame())
</script>

<template>
  <div v-if="game" class="dock">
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
}

.ship {
  flex: 5 0 36rem;
  min-height: 13.5rem;
}

.crew {
  flex: 1 0 13.5rem;
  max-height: 13.5rem;
}
</style>
