<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { counted } from '@shared/text'
import { computed } from 'vue'
import { useCommands } from '../shell/commands'
import { useLiveRate } from './live-rate'
import { intervalText, rateText } from './words'

/** With fewer games than this, a figure would mislead. */
const LEAST_GAMES = 20

const [commands, live] = [useCommands(), useLiveRate()]
const shown = computed(() => {
  const { share } = live
  if (!share) return { text: 'Bots are playing…', tip: 'Click for the full analysis.' }
  if (share.games < LEAST_GAMES)
    return { text: 'Find the win rate', tip: 'This level is too large for a quick estimate.' }
  return {
    text: `Bots win ${rateText(share)}`,
    tip: `Likely ${intervalText(share)}, from ${counted(share.games, 'game')} with every Hero. Bots only estimate difficulty. Click for the full analysis.`,
  }
})
</script>

<template>
  <button
    v-if="live.isPlayable"
    class="quiet"
    :class="{ soft: !live.share }"
    data-live-rate
    :title="shown.tip"
    @click="commands.run('mode-analyse')"
  >
    <Bot /> {{ shown.text }}
  </button>
</template>
