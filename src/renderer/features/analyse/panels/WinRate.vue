<script setup lang="ts">
import { Pin } from '@lucide/vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { counted } from '@shared/base/text'
import { comparison } from '@shared/simulation/comparison'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { analysed } from '../analysis-view'
import { useSettings } from '../settings'
import { intervalText, jobText, LEAST_GAMES, rateText } from '../words'
import ProgressLine from './ProgressLine.vue'

const [analysis, settings] = [useAnalysis(), useSettings()]
/** The first few games of a run are held back: the rate would leap about. */
const share = computed(() => {
  const { tally, progress } = analysis
  return tally && (tally.games >= LEAST_GAMES || !progress) ? tally : undefined
})
const compared = computed(() => {
  const [{ pinned }, tally] = [analysis, share.value]
  if (!pinned || !tally || pinned.tally === tally) return undefined
  return comparison(analysed().analyst, pinned, { job: settings.job, tally })
})
</script>

<template>
  <div class="stack tight headline">
    <div class="row figure" data-win-rate>
      <strong>{{ share ? rateText(share) : '…' }}</strong>
      <div class="grow">
        <h2>of games are won</h2>
        <p v-if="share" class="soft" title="Wilson’s 95% confidence interval">
          Likely {{ intervalText(share) }} (95% sure)
        </p>
        <p v-else class="soft">Too few games to tell yet</p>
      </div>
    </div>
    <div class="status">
      <ProgressLine
        v-if="analysis.progress"
        label="Analysing"
        :progress="analysis.progress"
        @stop="analysis.stop"
      />
      <div v-else class="row">
        <p class="soft grow" role="status">
          {{ analysis.state === 'stopped' ? 'Stopped after' : 'From' }}
          {{ counted(analysis.tally?.games ?? 0, 'game') }}: {{ jobText(settings.job) }}. Bots
          estimate difficulty; they are not people.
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
        <p v-if="compared">
          <strong>{{ compared.verdict }}.</strong> {{ compared.detail }}
        </p>
        <p v-else-if="share">Now edit, and come back to compare.</p>
        <p class="soft">
          Pinned at {{ rateText(analysis.pinned.tally) }}: {{ jobText(analysis.pinned.job) }}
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
  gap: 0.7rem;
}

.figure > strong {
  font-size: 2.6rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.1;
}

/* A fixed height keeps the tabs from moving under the pointer when the run ends. */
.status {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  min-height: 2.4rem;
}

.pinned {
  gap: 0.5rem;
  padding: 0.35rem 0.2rem 0.35rem 0.6rem;
  background: var(--surface-sunk);
}

@container window (width < 52rem) {
  .headline {
    --small: 0.75rem;
    gap: 0.1rem;
    padding: 0.3rem 0.5rem;
    line-height: 1.2;
  }

  .figure > strong {
    font-size: 1.9rem;
  }
}
</style>
