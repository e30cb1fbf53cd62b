<script setup lang="ts">
import GameRecord from '@renderer/features/play/panels/GameRecord.vue'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { useExtras } from '../extras'
import { useForecast } from '../forecast'
import LogStep from './LogStep.vue'
import RolledLines from './RolledLines.vue'

const TABS = { enemies: 'What will the enemies do?', events: 'Events' }

defineProps<{ game: Game }>()
const [extras, forecast] = [useExtras(), useForecast()]
</script>

<template>
  <GameRecord v-model:tab="forecast.tab" :tabs="extras && TABS">
    <template #step="{ step }"><LogStep :step="step" /></template>
    <template #enemies>
      <p class="soft">
        {{
          forecast.lines.length > 0
            ? 'If their phase came now, and no Hero were hurt:'
            : 'No enemy is going to act.'
        }}
      </p>
      <RolledLines :lines="forecast.lines" />
    </template>
    <template #events><component :is="extras?.EventStates" :game="game" /></template>
  </GameRecord>
</template>
