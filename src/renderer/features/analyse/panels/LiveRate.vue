<script setup lang="ts">
import { Bot } from '@lucide/vue'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import { counted } from '@shared/base/text'
import { caveat, rangeText } from '@shared/simulation/ladder'
import { canPractise } from '@shared/simulation/practice'
import { rateOf } from '@shared/simulation/statistics'
import { computed } from 'vue'
import { analysed } from '../analysis-view'
import { useLiveRate } from '../live-rate'
import { LEAST_GAMES_TO_SHOW, rateText } from '../words'

const [commands, doc, live] = [useCommands(), useDocument(), useLiveRate()]
const shown = computed(() => {
  if (!live.figures) return { text: 'Bots are playing…', tip: 'Click for the full analysis.' }
  const { standard, practised, isSolved, isFinished } = live.figures
  if (standard.games < LEAST_GAMES_TO_SHOW)
    return {
      text: 'Find the win rate',
      tip: `This ${doc.ruleset.words.level} is too large for a quick estimate.`,
    }
  const { analyst } = analysed()
  const hasTwo = canPractise(analyst)
  const party = analyst.heroes(doc.level).length > 0 ? ' with every Hero' : ''
  const later = practised ? `, and ${rateText(practised)} after practice` : ''
  const rates = `${rateText(standard)}${hasTwo ? ` on a first try${later}` : ''}`
  const isAhead = practised && rateOf(practised) > rateOf(standard)
  const toCome = isAhead ? '…' : ' to …'
  const rest = !isFinished ? toCome : hasTwo && !practised ? ' on a first try' : ''
  return {
    text: 'Bots win',
    rate: `${rangeText(standard, isAhead || isFinished ? practised : undefined)}${rest}`,
    tip: `${rates}, from ${counted(standard.games, 'game')}${party}. ${caveat(hasTwo, isSolved)} Click for the full analysis.`,
  }
})
</script>

<template>
  <button
    v-if="live.isPlayable"
    class="quiet"
    :class="{ soft: !live.figures }"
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
