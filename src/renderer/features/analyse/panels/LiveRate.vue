<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import { counted } from '@shared/base/text'
import { computed } from 'vue'
import { analysed } from '../analysis-view'
import { useLiveRate } from '../live-rate'
import { intervalText, LEAST_GAMES, rateText } from '../words'

const [commands, doc, live] = [useCommands(), useDocument(), useLiveRate()]
const shown = computed(() => {
  const { share } = live
  if (!share) return { text: 'Bots are playing…', tip: 'Click for the full analysis.' }
  if (share.games < LEAST_GAMES)
    return {
      text: 'Find the win rate',
      tip: `This ${doc.ruleset.words.level} is too large for a quick estimate.`,
    }
  const party = analysed().analyst.heroes(doc.level).length > 0 ? ' with every Hero' : ''
  return {
    text: 'Bots win',
    rate: rateText(share),
    tip: `Likely ${intervalText(share)}, from ${counted(share.games, 'game')}${party}. Bots only estimate difficulty. Click for the full analysis.`,
  }
})
</script>

<template>
  <button
    v-if="live.isPlayable"
    class="quiet"
    :class="{ soft: !live.share }"
    data-live-rate
    :aria-label="`${shown.text} ${shown.rate ?? ''}`"
    :title="shown.tip"
    @click="commands.run('mode-analyse')"
  >
    <Bot />
    <span
      ><span class="wordy">{{ shown.text }}</span> {{ shown.rate }}</span
    >
  </button>
</template>

<style scoped>
@container window (width < 52rem) {
  .wordy {
    display: none;
  }
}
</style>
