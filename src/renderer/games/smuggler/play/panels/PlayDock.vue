<script setup lang="ts">
// Under the map: the ship, or in a small window the button that shows it in the map's place.
import { Orbit, Rocket } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { useGame, useSheet } from '../game'
import ShipAndCrew from './ship/ShipAndCrew.vue'

const { game, isShipShown } = storeToRefs(useGame())
const sheet = useSheet()
</script>

<template>
  <template v-if="game">
    <button v-if="!sheet.isShown" class="swap" @click="isShipShown = !isShipShown">
      <component :is="isShipShown ? Orbit : Rocket" />
      {{ isShipShown ? 'Star map' : 'Ship and crew' }}
    </button>
    <ShipAndCrew :game class="below" />
  </template>
</template>

<style scoped>
.below {
  flex: none;
  height: min(13.6rem, 40vh);
  border-top: 1px solid var(--line);
}

.swap {
  --control: 1.6rem;
  display: none;
  flex: none;
  border-width: 1px 0 0;
  border-radius: 0;
  outline-offset: calc(-1 * var(--focus-width));
}

/* `PlayLayer.vue` takes over at the same width. */
@container window (width < 72rem) {
  .swap {
    display: flex;
  }

  .below {
    display: none;
  }
}
</style>
