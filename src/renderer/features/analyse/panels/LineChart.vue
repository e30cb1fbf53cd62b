<script setup lang="ts">
import { formatCount } from '@shared/base/text'
import { computed } from 'vue'

export interface Line {
  name: string
  /** One for each step. A line keeps its style by its place in the list, so it may have none. */
  values: (number | undefined)[]
}

const PLOT = { left: 46, right: 292, top: 8, bottom: 80 }
const MOST_LABELS = 12
/** Each has its own dashes, so that colour is not the only sign. */
const STYLES = [
  { stroke: 'var(--map-accent)' },
  { stroke: 'var(--danger)', strokeDasharray: '7 4' },
  { stroke: 'var(--good)', strokeDasharray: '2 3' },
  { stroke: 'var(--caution)', strokeDasharray: '9 3 2 3' },
  { stroke: 'var(--text)', strokeDasharray: '13 3' },
  { stroke: 'var(--text-soft)', strokeDasharray: '4 6' },
]

const {
  title,
  across,
  first = 0,
  lines,
  limit,
  text = (value: number) => formatCount(Number(value.toFixed(value < 100 ? 1 : 0))),
} = defineProps<{
  title: string
  /** What the steps are, such as "Round", and the number of the first. */
  across: string
  first?: number
  lines: Line[]
  limit?: { name: string; value: number }
  text?: (value: number) => string
}>()

const shown = computed(() =>
  lines
    .map((line, at) => ({ ...line, style: STYLES[at % STYLES.length] }))
    .filter(({ values }) => values.length > 0),
)
const count = computed(() => Math.max(...lines.map(({ values }) => values.length)))
const gap = computed(() => (PLOT.right - PLOT.left) / Math.max(1, count.value - 1))

/** The least of 1, 2, 5, 10, 20… that is at least `size`. */
function roundUp(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size))
  return power * [1, 2, 5, 10].find((it) => it * power >= size)!
}

const marks = computed(() => {
  const all = lines.flatMap(({ values }) => values.map((it) => it ?? 0))
  const most = Math.max(1, limit?.value ?? 0, ...all)
  const step = most === 1 ? 0.5 : Math.max(1, roundUp(most / 4))
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step)
})

const steps = computed(() => {
  const every = Math.max(1, roundUp(count.value / (count.value > 100 ? 7 : MOST_LABELS)))
  return Array.from({ length: count.value }, (_, at) => {
    const figures = shown.value.flatMap(({ name, values }) =>
      values[at] === undefined ? [] : `${name} ${text(values[at])}`,
    )
    return { tip: `${across} ${first + at}: ${figures.join(', ')}`, isNamed: at % every === 0 }
  })
})
const spoken = computed(() =>
  [
    title,
    ...steps.value.flatMap(({ tip, isNamed }, at) =>
      isNamed || at === count.value - 1 ? tip : [],
    ),
  ].join('. '),
)

const x = (step: number) => PLOT.left + gap.value * step
const y = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / marks.value.at(-1)!
/** A lone value is a short dash. */
const path = ({ values }: Line) =>
  values
    .map((it, at) => {
      if (it === undefined) return ''
      if (values[at - 1] !== undefined) return `L${x(at)} ${y(it)}`
      return `M${x(at)} ${y(it)}${values[at + 1] === undefined ? 'm-3 0h6' : ''}`
    })
    .join('')
</script>

<template>
  <figure>
    <figcaption class="row wrap">
      <span class="title">{{ title }}</span>
      <span v-for="{ name, style } in shown" :key="name" class="row soft key">
        <svg viewBox="0 0 20 8" aria-hidden="true"><path :style d="M0 4H20" /></svg>
        {{ name }}
      </span>
    </figcaption>
    <svg viewBox="0 0 300 108" role="img" :aria-label="spoken">
      <g v-for="mark in marks" :key="mark">
        <line :x1="PLOT.left" :x2="PLOT.right" :y1="y(mark)" :y2="y(mark)" />
        <text :x="PLOT.left - 6" :y="y(mark) + 4" text-anchor="end">{{ text(mark) }}</text>
      </g>
      <text x="0" :y="PLOT.bottom + 16">{{ across }}</text>
      <template v-if="limit">
        <path class="limit" :d="`M${PLOT.left} ${y(limit.value)}H${PLOT.right}`" />
        <text :x="PLOT.left + 4" :y="y(limit.value) + (y(limit.value) < 50 ? 13 : -4)">
          {{ limit.name }} {{ text(limit.value) }}
        </text>
      </template>
      <path v-for="line in shown" :key="line.name" :style="line.style" :d="path(line)" />
      <g v-for="({ tip, isNamed }, at) in steps" :key="at">
        <text v-if="isNamed" :x="x(at)" :y="PLOT.bottom + 16" text-anchor="middle">
          {{ first + at }}
        </text>
        <rect :x="x(at - 0.5)" y="0" :width="gap" :height="PLOT.bottom">
          <title>{{ tip }}</title>
        </rect>
      </g>
    </svg>
  </figure>
</template>

<style scoped>
figcaption {
  gap: 0 0.7rem;
}

.title {
  flex: auto;
  min-width: 0;
}

svg {
  display: block;
  width: 100%;
  fill: none;
  stroke-linejoin: round;
}

.key svg {
  width: 1.25rem;
}

text {
  fill: var(--text-soft);
  font-size: 11px;
}

line {
  stroke: var(--line);
}

path {
  stroke-width: 2.5;
}

.limit {
  stroke: var(--text);
  stroke-dasharray: 1.5 3;
  stroke-width: 1.5;
}

rect {
  fill: var(--text);
  fill-opacity: 0;
}

rect:hover {
  fill-opacity: 0.08;
}
</style>
