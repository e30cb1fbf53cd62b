<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import { usePending } from '@renderer/state/pending'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { counted } from '@shared/base/text'
import { isOnTarget } from '@shared/simulation/tune'
import { computed } from 'vue'
import { useTuning } from '../tuning'
import { intervalText, rateText } from '../words'
import ProgressLine from './ProgressLine.vue'

const TARGETS = { min: 1, max: 99 }

const [pending, doc, tuning] = [usePending(), useDocument(), useTuning()]
const verdict = computed(() => {
  if (!tuning.outcome) return ''
  const { before, proposals } = tuning.outcome
  const { level } = doc.ruleset.words
  const [now, target] = [rateText(before), `${tuning.target}%`]
  if (isOnTarget(before, tuning.target / 100))
    return `The ${level} is already there: the bots win ${now}.`
  if (proposals.some(({ reachesTarget }) => reachesTarget))
    return `For a win rate of about ${target}${proposals.length > 1 ? ', choose one' : ''}:`
  const rest = proposals.length > 0 ? 'These come closest.' : 'Try a larger change of your own.'
  return `No small change takes the ${level} from ${now} to ${target}. ${rest}`
})

function start() {
  pending.settle()
  tuning.start()
}
</script>

<template>
  <div class="row wrap bottoms">
    <NumberInput
      label="Target win rate, in %"
      :value="tuning.target"
      :range="TARGETS"
      :take="(target) => (tuning.target = target!)"
    />
    <button :class="{ primary: !tuning.outcome }" :disabled="!!tuning.progress" @click="start">
      Find changes
    </button>
  </div>
  <ProgressLine
    v-if="tuning.progress"
    label="Tuning"
    :progress="tuning.progress"
    @stop="tuning.stop"
  />
  <p v-else-if="!tuning.outcome">
    Say how often the game should be won, and the bots look for small changes that get there.
  </p>
  <p role="status" data-verdict>{{ verdict }}</p>
  <ul v-if="tuning.outcome?.proposals.length" class="stack tight" aria-label="Proposals">
    <li
      v-for="(proposal, index) in tuning.outcome.proposals"
      :key="index"
      class="stack tight boxed proposal"
    >
      <p v-for="change in proposal.changes" :key="change">{{ change }}</p>
      <div class="row">
        <CircleCheck v-if="proposal.reachesTarget" class="good" aria-label="On target:" />
        <p class="grow" :title="`Confirmed on ${counted(proposal.games, 'fresh game')}`">
          <strong>Wins {{ rateText(proposal) }}</strong>
          <span class="soft"> · likely {{ intervalText(proposal) }}</span>
        </p>
        <button @click="tuning.apply(proposal)">Apply</button>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.field {
  flex: 1 1 8rem;
}

.proposal {
  padding: 0.5rem 0.5rem 0.5rem 0.7rem;
}
</style>
