<script setup lang="ts">
import { sum } from '@shared/base/lists'
import { capitalised, counted, formatCount } from '@shared/base/text'
import { middleOf, type AnyTally } from '@shared/simulation/tally'
import { computed } from 'vue'

const MOST_COLUMNS = 24
const MOST_LABELS = 12

/** `unit` is the ruleset's word for a round. */
const props = defineProps<{ tally: AnyTally; unit: string }>()
const ended = computed(() =>
  props.tally.winsByRound.map((won, round) => won + props.tally.lossesByRound[round]),
)

const summary = computed(() => {
  const [low, middle, high] = middleOf(ended.value)
  const spread = low < high ? `, and mostly ${low} to ${high}` : ''
  return `Typically ${counted(middle, props.unit)}${spread}.`
})

const columns = computed(() => {
  const first = ended.value.findIndex((count) => count > 0)
  const span = ended.value.findLastIndex((count) => count > 0) - first + 1
  const width = Math.ceil(span / MOST_COLUMNS)
  return Array.from({ length: Math.ceil(span / width) }, (_, column) => {
    const round = first + column * width
    const [won, lost] = [props.tally.winsByRound, props.tally.lossesByRound].map((counts) =>
      sum(counts.slice(round, round + width)),
    )
    const unit = capitalised(props.unit)
    const name = width > 1 ? `${unit}s ${round} to ${round + width - 1}` : `${unit} ${round}`
    return { round, won, lost, tip: `${name}: ${formatCount(won)} won, ${formatCount(lost)} lost` }
  })
})
const labelEvery = computed(() =>
  columns.value.length <= MOST_LABELS ? 1 : columns.value.at(-1)!.round < 100 ? 2 : 3,
)
const tallest = computed(() => Math.max(...columns.value.map(({ won, lost }) => won + lost)))
const height = (count: number) => ({ height: `${(100 * count) / tallest.value}%` })
</script>

<template>
  <p>{{ summary }}</p>
  <div class="chart" role="img" :aria-label="columns.map(({ tip }) => tip).join('. ')">
    <div v-for="(column, index) in columns" :key="index" class="column" :title="column.tip">
      <div class="pile">
        <div class="lost" :style="height(column.lost)" />
        <div class="won" :style="height(column.won)" />
      </div>
      <span v-if="index % labelEvery === 0" class="soft">
        {{ column.round }}
      </span>
    </div>
  </div>
  <p class="row soft">
    <span class="grow">Last {{ unit }}</span
    ><i class="won" /> Won <i class="lost" /> Lost
  </p>
</template>

<style scoped>
.chart {
  display: flex;
  justify-content: center;
  gap: 2px;
}

.column {
  display: flex;
  flex: 0 1 2.5rem;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  white-space: nowrap;
}

.pile {
  display: flex;
  flex-direction: column;
  justify-content: flex-end;
  width: 100%;
  height: 4.5rem;
  border-bottom: 1px solid var(--line-strong);
}

.won {
  background: var(--map-accent);
  opacity: 0.75;
}

/* Striped, so that colour is not the only sign. */
.lost {
  background: repeating-linear-gradient(135deg, var(--danger) 0 2px, transparent 2px 4px);
}

i {
  width: 0.8rem;
  height: 0.8rem;
}
</style>
