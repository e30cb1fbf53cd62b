<script setup lang="ts">
import { capitalised, counted, listed } from '@shared/base/text'
import type { Job } from '@shared/simulation/analyst'
import { wilson } from '@shared/simulation/statistics'
import { computed } from 'vue'
import { EXPERT_GAMES, useAnalysis } from '../analysis'
import { useSettings } from '../settings'
import { intervalText, partyText, rateText } from '../words'
import BarList, { type Bar } from './BarList.vue'
import ProgressLine from './ProgressLine.vue'
import RunSettings from './RunSettings.vue'

const [analysis, settings] = [useAnalysis(), useSettings()]

function barOf(job: Job, label: string, about: string): Bar {
  const tally = analysis.tallyOf(job)
  if (!tally) return { label, length: 0, text: '', detail: 'not played', tip: about }
  return {
    label,
    length: tally.won / tally.games,
    interval: wilson(tally),
    text: rateText(tally),
    detail: intervalText(tally),
    tip: `${about} From ${counted(tally.games, 'game')}.`,
  }
}

const sizes = computed(() =>
  analysis.partyJobs.map((job) =>
    barOf(job, partyText(job.heroes!.length), `${listed(job.heroes!)}.`),
  ),
)
const bots = computed(() =>
  analysis.botJobs.map((job) => barOf(job, capitalised(job.bot), settings.analyst.bots[job.bot])),
)
</script>

<template>
  <section v-if="sizes.length > 0" class="stack tight">
    <h3>Wins by party size</h3>
    <BarList label="Wins by party size" :bars="sizes" />
    <p v-if="settings.party.length > 1" class="soft">
      A smaller party is the first Heroes of the list.
    </p>
  </section>
  <section class="stack tight" :class="{ group: sizes.length > 0 }">
    <h3>Wins by way of playing</h3>
    <BarList label="Wins by bot" :bars="bots" />
    <ProgressLine
      v-if="analysis.expertProgress"
      label="The expert"
      :progress="analysis.expertProgress"
      @stop="analysis.stopExpert"
    />
    <button v-else-if="settings.analyst.bots.expert" @click="analysis.askExpert">
      Let the expert play {{ EXPERT_GAMES }} games (slow)
    </button>
  </section>
  <RunSettings class="group" />
</template>
