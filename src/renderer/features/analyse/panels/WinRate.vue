<script setup lang="ts">
import { Pin } from '@lucide/vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { counted } from '@shared/base/text'
import { comparison } from '@shared/simulation/comparison'
import { caveat, rangeText, RUNGS } from '@shared/simulation/ladder'
import { canPractise } from '@shared/simulation/practice'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { useSettings } from '../settings'
import { intervalText, LEAST_GAMES_TO_SHOW, withParty, rateText } from '../words'
import ProgressLine from './ProgressLine.vue'

const [analysis, settings] = [useAnalysis(), useSettings()]
const isRunning = computed(() => analysis.state === 'running')
const hasTwo = computed(() => canPractise(settings.analyst))

const figures = computed(() =>
  (['standard', 'practised'] as const).slice(0, hasTwo.value ? 2 : 1).map((bot) => {
    const played = analysis.runs[bot]
    // The first few games of a run are held back: the rate would leap about.
    const run =
      played && (played.tally.games >= LEAST_GAMES_TO_SHOW || !isRunning.value) ? played : undefined
    const sofar = bot === 'practised' ? analysis.bestSoFar : undefined
    const share = run?.tally ?? sofar
    const pending = sofar ? 'best so far' : isRunning.value ? 'still to come' : 'not played'
    const note = run ? `likely ${intervalText(run.tally)}` : pending
    return { bot, run, rate: share ? rateText(share) : '…', note }
  }),
)

const compared = computed(() => {
  const { pinned, runs } = analysis
  if (pinned === runs) return []
  const all = figures.value.flatMap(({ bot, run }) => {
    const before = pinned?.[bot]
    return before && run ? { label: RUNGS[bot], ...comparison(settings.analyst, before, run) } : []
  })
  const isOne = !hasTwo.value || all[0]?.detail === all[1]?.detail
  return isOne ? all.slice(0, 1).map((it) => ({ ...it, label: '' })) : all
})
</script>

<template>
  <div class="stack tight headline">
    <h2 v-if="hasTwo">Games won by bots</h2>
    <div class="row" data-win-rate>
      <template v-for="({ bot, run, rate, note }, at) in figures" :key="bot">
        <template v-if="hasTwo">
          <span v-if="at > 0">to</span>
          <button
            class="grow figure"
            :aria-pressed="analysis.job.bot === bot"
            :disabled="!run"
            :title="`${settings.analyst.bots[bot]} Choose it to see its games on the map and below.`"
            @click="settings.bot = bot"
          >
            <strong>{{ rate }}</strong> <span>{{ RUNGS[bot] }}</span>
            <span class="soft">{{ note }}</span>
          </button>
        </template>
        <template v-else>
          <strong class="alone">{{ rate }}</strong>
          <div class="grow">
            <h2>of games are won</h2>
            <p class="soft">{{ note }}</p>
          </div>
        </template>
      </template>
    </div>
    <p class="soft">{{ caveat(hasTwo, analysis.runs.practised?.job.knowledge?.isSolved) }}</p>
    <div class="status">
      <ProgressLine
        v-if="analysis.progress"
        label="Analysing"
        :progress="analysis.progress"
        @stop="analysis.stop"
      />
      <p v-else-if="analysis.isPaused" class="soft" role="status">
        Paused until Tune has finished.
      </p>
      <div v-else class="row">
        <p class="soft grow" role="status">
          {{ analysis.state === 'stopped' ? 'Stopped after' : 'From' }}
          {{ counted(analysis.tally?.games ?? 0, 'game') }}{{ withParty(analysis.job) }}.
        </p>
        <CommandButton
          v-if="analysis.state === 'stopped'"
          command="analyse-start"
          label="Run again"
        />
      </div>
    </div>
    <div v-if="analysis.pinned" class="row boxed pinned" data-pinned>
      <Pin />
      <div class="grow">
        <p v-for="{ label, verdict, detail } in compared" :key="label">
          {{ label && `${label}:` }} <strong>{{ verdict }}.</strong> {{ detail }}
        </p>
        <p v-if="analysis.pinned === analysis.runs">Now edit, and come back to compare.</p>
        <p v-if="analysis.pinned.standard" class="soft">
          Pinned at
          {{ rangeText(analysis.pinned.standard.tally, analysis.pinned.practised?.tally)
          }}{{ withParty(analysis.pinned.standard.job) }}
        </p>
      </div>
      <IconButton label="Unpin" @click="analysis.pinned = undefined" />
    </div>
  </div>
</template>

<style scoped>
.headline {
  flex: none;
  padding: 0.7rem 0.9rem 0.5rem;
}

.figure {
  flex-direction: column;
  align-self: stretch;
  gap: 0;
  padding: 0.25rem 0.2rem;
  line-height: 1.25;
}

/* The best so far is there to be read. */
.figure:disabled {
  border-style: dashed;
  opacity: 1;
}

[data-win-rate] strong {
  font-size: var(--figure, 2.1rem);
  font-variant-numeric: tabular-nums;
  line-height: 1.1;
}

.alone {
  margin-right: 0.3rem;
}

/* A fixed height keeps the tabs from moving under the pointer when the run ends. */
.status {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  min-height: var(--control);
}

.pinned {
  gap: 0.5rem;
  padding: 0.35rem 0.2rem 0.35rem 0.6rem;
  background: var(--surface-sunk);
}

@container window (width < 52rem) {
  .headline {
    --small: 0.75rem;
    --figure: 1.5rem;
    gap: 0.1rem;
    padding: 0.3rem 0.5rem;
    line-height: 1.2;
  }
}
</style>
