<script setup lang="ts">
// What became of the goal, the rewards, the crew and the credits.
import BarList from '@renderer/features/analyse/panels/BarList.vue'
import FigureTable from '@renderer/features/analyse/panels/FigureTable.vue'
import { sum } from '@shared/base/lists'
import { amountText, capitalised, counted, formatCount, percent } from '@shared/base/text'
import { EXPENSES, INCOMES, ledgerOf, type Tally } from '@shared/games/smuggler/analysis/tally'
import type { Level } from '@shared/games/smuggler/model/schema'
import { goalParts } from '@shared/games/smuggler/model/words'
import type { Job } from '@shared/simulation/analyst'
import { computed } from 'vue'

const props = defineProps<{ job: Job<Level>; tally: Tally }>()

const tables = computed(() => {
  const { job, tally } = props
  const share = (count: number) => percent(count / tally.games)
  const events = {
    'Loads delivered': tally.loadsDelivered,
    'Blaster fights': tally.blasterFights,
    'Ship battles': tally.shipBattles,
    'Damage taken': sum(tally.damage),
    'Luck circles spent': tally.luckSpent,
    'Wanted counters at the end': sum(tally.wanted),
  }
  return [
    {
      title: 'Goal',
      headings: ['Missed'],
      rows: goalParts(job.level).map(({ text }, at) => ({
        name: capitalised(text),
        cells: [share(tally.unmet[at])],
      })),
    },
    {
      title: 'Rewards',
      headings: ['Earned'],
      rows: job.level.rewards.map(({ byDay, points }, at) => ({
        name: `${counted(points, 'point')}, by day ${byDay}`,
        cells: [share(tally.rewarded[at])],
      })),
    },
    {
      title: 'In one game',
      headings: ['Average'],
      rows: Object.entries(events).map(([name, count]) => ({
        name,
        cells: [amountText(count / tally.games)],
      })),
    },
    {
      title: 'Crew',
      headings: ['Aboard', 'Killed'],
      rows: [...tally.aboard.keys()]
        .sort((a, b) => tally.aboard[b] - tally.aboard[a])
        .map((at) => ({
          name: job.level.crew[at].name,
          cells: [share(tally.aboard[at]), share(tally.slain[at])],
        })),
    },
  ]
})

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
  <p class="soft">
    Percentages are of all games. A goal is “missed” when the days run out without it.
  </p>
  <FigureTable v-for="table in tables" :key="table.title" v-bind="table" />
  <section v-for="{ title, paint, total, bars } in ledgers" :key="title" class="group stack tight">
    <h3>{{ title }}</h3>
    <p class="soft">{{ total }} in an average game.</p>
    <BarList v-if="bars.length > 0" :label="title" :bars :paint wide />
  </section>
</template>
