<script setup lang="ts">
// The goal's progress, the odds of the choice in hand, and what takes the map's place: the
// character sheet while it is being filled in, or the ship in a small window.
import { useCamera } from '@renderer/canvas/camera'
import GameLayer from '@renderer/features/play/panels/GameLayer.vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { useGame, useSheet } from '../game'
import CharacterSheet from './CharacterSheet.vue'
import GoalParts from './GoalParts.vue'
import OddsCard from './OddsCard.vue'
import ShipAndCrew from './ship/ShipAndCrew.vue'

const { game, considered, isShipShown } = storeToRefs(useGame())
const [camera, sheet] = [useCamera(), useSheet()]
const belowGoals = computed(() => ({ paddingTop: `${camera.covered}px` }))
</script>

<template>
  <template v-if="game">
    <div v-if="sheet.isShown" class="cover" :style="belowGoals">
      <CharacterSheet :game />
    </div>
    <div v-else-if="isShipShown" class="cover small" :style="belowGoals">
      <ShipAndCrew :game />
    </div>
    <GameLayer label="Your goal">
      <GoalParts :game />
      <template #cards><OddsCard v-if="considered?.odds" :odds="considered.odds" /></template>
    </GameLayer>
  </template>
</template>

<style scoped>
.cover {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 100% / 100%;
  background: var(--surface);
}

/* `PlayDock.vue` has the ship from this width up. */
@container window (width >= 72rem) {
  .cover.small {
    display: none;
  }
}
</style>
