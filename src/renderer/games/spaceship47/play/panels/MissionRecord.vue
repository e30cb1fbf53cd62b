<script setup lang="ts">
import GameRecord from '@renderer/features/play/panels/GameRecord.vue'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { useExtras } from '../extras'
import { useIntentions } from '../forecast'
import LogStep from './LogStep.vue'
import RolledLines from './RolledLines.vue'

const TABS = { enemies: 'What will the enemies do?', events: 'Events' }

defineProps<{ game: Game }>()
const [extras, intentions] = [useExtras(), useIntentions()]
</script>

<template>
  <GameRecord v-model:tab="intentions.tab" :tabs="extras && TABS">
    <template #step="{ step }"><LogStep :step="step" /></template>
    <template #enemies>
      <p class="soft">
        {{
          intentions.lines.length > 0
            ? 'If their phase came now, and no Hero were hurt:'
            : 'No enemy is going to act.'
        }}
      </p>
      <RolledLines :lines="intentions.lines" />
    </template>
    <template #events><component :is="extras?.EventStates" :game="game" /></template>
  </GameRecord>
</template>
