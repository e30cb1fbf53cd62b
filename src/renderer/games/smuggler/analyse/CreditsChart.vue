<script setup lang="ts">
import { formatCount } from '@shared/base/text'
import { computed } from 'vue'

export interface Line {
  name: 'Won' | 'Lost'
  /** By day, from day 0. */
  credits: number[]
}

const PLOT = { left: 52, right: 292, top: 10, bottom: 140 }

/** `days` are those to mark, and `goal` is the credits to hold, if any. */
const props = defineProps<{ lines: Line[]; days: number[]; goal?: number }>()

/** Round amounts from 0 to above the highest point. */
const marks = computed(() => {
  const most = Math.max(100, props.goal ?? 0, ...props.lines.flatMap(({ credits }) => credits))
  const power = 10 ** Math.floor(Math.log10(most / 5))
  const step = power * [1, 2, 5, 10].find((it) => 5 * it * power >= most)!
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step)
})
const x = (day: number) => PLOT.left + ((PLOT.right - PLOT.left) * day) / props.days.at(-1)!
const y = (credits: number) =>
  PLOT.bottom - ((PLOT.bottom - PLOT.top) * credits) / marks.value.at(-1)!
const points = ({ credits }: Line) => credits.map((it, day) => `${x(day)},${y(it)}`).join(' ')
</script>

<template>
  <svg
    viewBox="0 0 300 160"
    role="img"
    aria-label="Credits by day. The table below has the figures."
  >
    <g v-for="mark in marks" :key="mark">
      <line class="rule" :x1="PLOT.left" :x2="PLOT.right" :y1="y(mark)" :y2="y(mark)" />
      <text :x="PLOT.left - 6" :y="y(mark) + 4" text-anchor="end">{{ formatCount(mark) }}</text>
    </g>
    <text v-for="day in days" :key="day" :x="x(day)" :y="PLOT.bottom + 16" text-anchor="middle">
      {{ day }}
    </text>
    <text x="0" :y="PLOT.bottom + 16">Day</text>
    <line v-if="goal" class="goal" :x1="PLOT.left" :x2="PLOT.right" :y1="y(goal)" :y2="y(goal)" />
    <polyline v-for="line in lines" :key="line.name" :class="line.name" :points="points(line)" />
  </svg>
  <p class="row wrap soft key">
    <span v-for="{ name } in lines" :key="name" class="row">
      <svg viewBox="0 0 28 8" aria-hidden="true"><path :class="name" d="M0 4H28" /></svg>
      {{ name }}
    </span>
    <span v-if="goal" class="row">
      <svg viewBox="0 0 28 8" aria-hidden="true"><path class="goal" d="M0 4H28" /></svg>
      Goal
    </span>
  </p>
</template>

<style scoped>
svg {
  width: 100%;
  height: auto;
  overflow: visible;
  fill: none;
  stroke-linejoin: round;
}

text {
  fill: var(--text-soft);
  font-size: 12px;
}

.rule {
  stroke: var(--line);
}

.goal {
  stroke: var(--text);
  stroke-dasharray: 1.5 3;
  stroke-width: 1.5;
}

.Won {
  stroke: var(--map-accent);
  stroke-width: 2.5;
}

/* Dashed, so that colour is not the only sign. */
.Lost {
  stroke: var(--danger);
  stroke-dasharray: 7 4;
  stroke-width: 2.5;
}

.key {
  justify-content: flex-end;
  column-gap: 0.8rem;
}

.key svg {
  width: 1.75rem;
}
</style>
