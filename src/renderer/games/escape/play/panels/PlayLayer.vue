<script setup lang="ts">
// The aim, in its order, and the hangar door.
import { Circle, CircleCheck, DoorClosed, DoorOpen } from '@lucide/vue'
import GameLayer from '@renderer/features/play/panels/GameLayer.vue'
import { NOWHERE } from '@shared/games/escape/engine/station'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { useGame } from '../game'

const { game } = storeToRefs(useGame())
const aims = computed(() => {
  const { controlRoomReached, outcome, heroes } = game.value!
  const aboard = heroes.filter((hero) => hero.aboard).length
  const count = heroes.length > 1 ? ` (${aboard} of ${heroes.length} aboard)` : ''
  return [
    { text: '1. Reach the control room', isMet: controlRoomReached, isNext: !controlRoomReached },
    { text: `2. Get to the ship${count}`, isMet: outcome === 'won', isNext: controlRoomReached },
  ]
})
</script>

<template>
  <GameLayer v-if="game" label="Your aim">
    <li
      v-for="{ text, isMet, isNext } in aims"
      :key="text"
      class="floating row"
      :class="{ next: isNext && !isMet }"
    >
      <CircleCheck v-if="isMet" class="good" aria-label="Done:" />
      <Circle v-else aria-label="To do:" />
      {{ text }}
    </li>
    <li v-if="game.station.hangarDoor !== NOWHERE" class="floating row">
      <template v-if="game.layout.isClosed(game.station.hangarDoor)"
        ><DoorClosed class="caution" /> Hangar door: shut</template
      >
      <template v-else><DoorOpen class="good" /> Hangar door: open</template>
    </li>
  </GameLayer>
</template>

<style scoped>
.next {
  border-color: var(--accent);
  font-weight: 700;
}
</style>
