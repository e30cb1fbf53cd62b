<script setup lang="ts">
import type { Interval } from '@shared/simulation/statistics'

export interface Bar {
  label: string
  /** From 0 to 1. */
  length: number
  text: string
  detail?: string
  interval?: Interval
  tip?: string
}

/** `stacked` gives each label a line of its own, for sentences, and `wide` gives it half of one. */
defineProps<{ label: string; bars: Bar[]; paint?: string; stacked?: boolean; wide?: boolean }>()
const across = (share: number) => `${share * 100}%`
</script>

<template>
  <ul class="bars" :class="{ stacked, wide }" :aria-label="label">
    <li v-for="(bar, index) in bars" :key="index" class="row wrap" :title="bar.tip">
      <span class="name">{{ bar.label }}</span>
      <span class="track">
        <span
          class="fill"
          :style="{ width: across(bar.length), background: `var(--map-${paint ?? 'accent'})` }"
        />
        <span
          v-if="bar.interval"
          class="interval"
          :style="{ left: across(bar.interval[0]), right: across(1 - bar.interval[1]) }"
        />
      </span>
      <strong>{{ bar.text }}</strong>
      <span v-if="bar.detail !== undefined" class="soft detail">{{ bar.detail }}</span>
    </li>
  </ul>
</template>

<style scoped>
.bars {
  display: grid;
  gap: 0.3rem;
  font-variant-numeric: tabular-nums;
}

li {
  gap: 0 0.5rem;
}

.name {
  width: 5.5rem;
}

.wide .name {
  width: 50%;
}

.wide strong {
  min-width: 3.2rem;
}

.stacked .name {
  width: 100%;
}

.track {
  position: relative;
  flex: 1 1 2rem;
  height: 0.6rem;
  border-radius: 0.2rem;
  background: var(--surface-hover);
}

.fill {
  display: block;
  height: 100%;
  border-radius: inherit;
  opacity: 0.75;
}

.interval {
  position: absolute;
  inset-block: -0.1rem;
  border-inline: 1px solid var(--text);
  background: linear-gradient(var(--text), var(--text)) center / 100% 1px no-repeat;
}

strong {
  min-width: 2.5rem;
  text-align: right;
}

.detail {
  min-width: 7rem;
  text-align: right;
}

.stacked .detail {
  min-width: 0;
}
</style>
