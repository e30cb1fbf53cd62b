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
/** A tracker that only counts the rounds would be a straight line. */
const charts = computed(() => tension.value.charts.filter(({ isClock }) => !isClock))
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
    <template v-if="charts.length > 0">
      <h3>{{ capitalised(unit) }} by {{ unit }}</h3>
      <LineChart
        v-for="({ name, limit, inWins, inLosses }, at) in charts.slice(0, MOST_CHARTS)"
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
        Each line is an average. Games that are already over keep their last value.
        <template v-if="charts.length > MOST_CHARTS">Export CSV has the rest.</template>
      </p>
    </template>
    <h3 :class="{ group: charts.length > 0 }">How long games last</h3>
    <LengthChart :tally :unit />
  </section>
  <section v-if="events.length > 0" class="group stack tight">
    <FigureTable
      title="Events"
      :headings="['Happens in', 'First in round', 'Times']"
      :rows="events"
    />
    <p class="soft">
      The round and the number of times are for the games in which the event happens.
    </p>
  </section>
</template>
