<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import { amountText, capitalised, percent } from '@shared/base/text'
import type { AnyTally } from '@shared/simulation/tally'
import { NO_TENSION, roundsText } from '@shared/simulation/tension'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { useSettings } from '../settings'
import FigureTable from './FigureTable.vue'
import LengthChart from './LengthChart.vue'
import LineChart from './LineChart.vue'

const MOST_CHARTS = 20

const props = defineProps<{ tally: AnyTally }>()
const [analysis, doc, settings] = [useAnalysis(), useDocument(), useSettings()]
const unit = computed(() => doc.ruleset.words.round)
const tension = computed(() => settings.analyst.tension?.(analysis.job, props.tally) ?? NO_TENSION)
const margins = computed(() =>
  tension.value.margins.map(({ name, text }) => ({ name, cells: [text] })),
)
const events = computed(() =>
  tension.value.events.map(({ name, share, times, rounds }) => ({
    name,
    cells: [percent(share), ...(rounds ? [roundsText(rounds), amountText(times)] : ['', ''])],
  })),
)
</script>

<template>
  <FigureTable title="How close a win is" :headings="['Average']" :rows="margins" />
  <section v-if="tally.won + tally.lost > 0" class="stack tight">
    <template v-if="tension.charts.length > 0">
      <h3>{{ capitalised(unit) }} by {{ unit }}</h3>
      <LineChart
        v-for="({ name, limit, inWins, inLosses }, at) in tension.charts.slice(0, MOST_CHARTS)"
        :key="at"
        :title="name"
        :across="capitalised(unit)"
        :lines="[
          { name: 'Won', values: inWins },
          { name: 'Lost', values: inLosses },
        ]"
        :limit
      />
      <p class="soft">
        These are averages. A game that has ended keeps its last figure.
        <template v-if="tension.charts.length > MOST_CHARTS">Export CSV has the rest.</template>
      </p>
    </template>
    <h3 :class="{ group: tension.charts.length > 0 }">How long games last</h3>
    <LengthChart :tally :unit />
  </section>
  <section v-if="events.length > 0" class="group stack tight">
    <FigureTable title="Events" :headings="['Games', 'First round', 'Times']" :rows="events" />
    <p class="soft">
      The share of games in which each fires and, in those, when it usually first does and how
      often.
    </p>
  </section>
</template>
