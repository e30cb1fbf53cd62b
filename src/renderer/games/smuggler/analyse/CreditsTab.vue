<script setup lang="ts">
// Credits over time, and where they come from and go.
import BarList from '@renderer/features/analyse/panels/BarList.vue'
import FigureTable from '@renderer/features/analyse/panels/FigureTable.vue'
import { capitalised, formatCount } from '@shared/base/text'
import { EXPENSES, INCOMES, ledgerOf, type Tally } from '@shared/games/smuggler/analysis/tally'
import type { Level } from '@shared/games/smuggler/model/schema'
import type { Job } from '@shared/simulation/analyst'
import { sum } from '@shared/simulation/tally'
import { computed } from 'vue'
import CreditsChart, { type Line } from './CreditsChart.vue'

const MOST_DAYS_MARKED = 6

const props = defineProps<{ job: Job<Level>; tally: Tally }>()

const lastDay = computed(() => {
  const { winsByRound, lossesByRound } = props.tally
  return winsByRound.findLastIndex((won, day) => won + lossesByRound[day] > 0)
})

const days = computed(() => {
  const last = lastDay.value
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((it) => last / it < MOST_DAYS_MARKED)!
  // One that is close to the last day would be written over it.
  const count = Math.max(1, Math.round(last / step))
  return [...Array.from({ length: count }, (_, at) => at * step), last]
})

const lines = computed((): Line[] => {
  const { won, lost, creditsInWins, creditsInLosses } = props.tally
  const line = (name: Line['name'], totals: number[], games: number) => {
    const credits = totals.slice(0, lastDay.value + 1).map((it) => Math.round(it / games))
    return games > 0 ? [{ name, credits }] : []
  }
  return [...line('Won', creditsInWins, won), ...line('Lost', creditsInLosses, lost)]
})

const rows = computed(() =>
  days.value.map((day) => ({
    name: day === 0 ? 'At the start' : `After day ${day}`,
    cells: lines.value.map(({ credits }) => formatCount(credits[day])),
  })),
)

const ledgers = computed(() => {
  const { earned, spent, games } = props.tally
  const sides = [
    { title: 'Where credits come from', paint: 'accent', entries: ledgerOf(INCOMES, earned) },
    { title: 'Where credits go', paint: 'danger', entries: ledgerOf(EXPENSES, spent) },
  ]
  const most = Math.max(...sides.map(({ entries }) => entries.at(0)?.credits ?? 0))
  const each = (credits: number) =>
    credits > 0 && credits < games / 2 ? '<1' : formatCount(Math.round(credits / games))
  return sides.map(({ entries, ...side }) => ({
    ...side,
    total: each(sum(entries.map(({ credits }) => credits))),
    bars: entries.map(({ name, credits }) => ({
      label: capitalised(name),
      length: credits / most,
      text: each(credits),
    })),
  }))
})
</script>

<template>
  <section v-if="lines.length > 0" class="stack tight">
    <h3>Credits over time</h3>
    <CreditsChart :lines :days :goal="job.level.goal.credits" />
    <FigureTable title="Credits held" :headings="lines.map(({ name }) => name)" :rows />
    <p class="soft">
      These are averages. A game that has ended keeps its last figure, without the reward.
    </p>
  </section>
  <section v-for="{ title, paint, total, bars } in ledgers" :key="title" class="group stack tight">
    <h3>{{ title }}</h3>
    <p class="soft">{{ total }} in an average game.</p>
    <BarList v-if="bars.length > 0" :label="title" :bars :paint wide />
  </section>
</template>
