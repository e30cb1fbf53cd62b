<script setup lang="ts">
import { wilson } from '@shared/playtest/statistics'
import type { Job } from '@shared/rulesets/spaceship47/analysis/simulate'
import { BOT_TEXT } from '@shared/rulesets/spaceship47/bots/bots'
import { capitalised, counted, listed } from '@shared/text'
import { computed } from 'vue'
import { EXPERT_GAMES, useAnalysis } from './analysis'
import BarList, { type Bar } from './BarList.vue'
import ProgressLine from './ProgressLine.vue'
import RunSettings from './RunSettings.vue'
import { intervalText, partyText, rateText } from './words'

const analysis = useAnalysis()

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
  analysis.botJobs.map((job) => barOf(job, capitalised(job.bot), BOT_TEXT[job.bot])),
)
</script>

<template>
  <section class="stack tight">
    <h3>Wins by party size</h3>
    <BarList label="Wins by party size" :bars="sizes" />
    <p class="soft">A smaller party is the first Heroes of the list.</p>
  </section>
  <section class="group stack tight">
    <h3>Wins by way of playing</h3>
    <BarList label="Wins by bot" :bars="bots" />
    <ProgressLine
      v-if="analysis.expertProgress"
      label="The expert"
      :progress="analysis.expertProgress"
      @stop="analysis.stopExpert"
    />
    <button v-else @click="analysis.askExpert">
      Let the expert play {{ EXPERT_GAMES }} games (slow)
    </button>
  </section>
  <RunSettings class="group" />
</template>
