<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import { usePending } from '@renderer/state/pending'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { groupBy, unique } from '@shared/base/lists'
import { capitalised, listed } from '@shared/base/text'
import { LEAST_GAMES } from '@shared/simulation/finder'
import { RUNGS } from '@shared/simulation/ladder'
import { canPractise } from '@shared/simulation/practice'
import type { AnyTally } from '@shared/simulation/tally'
import { everyAdjustment } from '@shared/simulation/tune'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { useSettings } from '../settings'
import { useTuning } from '../tuning'
import { rateText } from '../words'
import ProgressLine from './ProgressLine.vue'
import TuneProposal from './TuneProposal.vue'

const TARGETS = { min: 1, max: 99 }
const BOTS = { practised: RUNGS.practised, standard: RUNGS.standard }
/** Under each kind in the menu of locks, the likeliest to be changed. */
const MOST_SUBJECTS = 12

const [pending, doc, tuning] = [usePending(), useDocument(), useTuning()]
const [analysis, settings] = [useAnalysis(), useSettings()]

/** The first that has enough games, so that the menu does not change as more come in. */
const tally = computed<AnyTally | undefined>((before) =>
  analysis.tally && before && before.games >= LEAST_GAMES ? before : analysis.tally,
)
const lockable = computed(() => {
  const all = tally.value ? everyAdjustment(settings.analyst, settings.job, tally.value) : []
  const open = all.filter(
    ({ kind, subject }) => !tuning.locks.includes(kind) && !tuning.locks.includes(subject),
  )
  const lock = (what: string, label = capitalised(what)) => ({
    label,
    add: () => tuning.toggleLock(what),
  })
  return [...groupBy(open, ({ kind }) => kind)].map(([kind, members]) => {
    const subjects = unique(members.map(({ subject }) => subject)).slice(0, MOST_SUBJECTS)
    if (subjects.length === 1) return lock(kind)
    const choices = subjects.sort().map((it) => lock(it))
    return { label: capitalised(kind), choices: [lock(kind, 'All of these'), ...choices] }
  })
})

/** A near miss is offered only once the whole search has found nothing better. */
const offered = computed(
  () => tuning.outcome?.proposals.filter((it) => it.reachesTarget || tuning.isOver) ?? [],
)

const verdict = computed(() => {
  if (!tuning.outcome) return ''
  const { before, proposals } = tuning.outcome
  const { level } = doc.ruleset.words
  const [now, target] = [listed(before.parties.map(rateText)), `${tuning.target}%`]
  if (before.reachesTarget) return `The ${level} is already there: the bots win ${now}.`
  if (!tuning.isOver) {
    if (offered.value.length > 0) return 'Found so far:'
    if (!tuning.progress) return `Stopped before any change reached ${target}.`
    if (proposals.length === 0) return ''
    return `Still looking. The closest so far wins ${listed(proposals[0].parties.map(rateText))}.`
  }
  if (proposals[0]?.reachesTarget)
    return `For a win rate of about ${target}${proposals.length > 1 ? ', choose one' : ''}:`
  const advice = tuning.locks.length > 0 ? 'Unlock something, or try' : 'Try'
  const rest =
    proposals.length > 0 ? 'These come closest.' : `${advice} a larger change of your own.`
  return `No small change takes the ${level} from ${now} to ${target}. ${rest}`
})

function start() {
  pending.settle()
  tuning.start()
}
</script>

<template>
  <div class="columns bottoms">
    <NumberInput
      label="Target win rate, in %"
      :value="tuning.target"
      :range="TARGETS"
      :take="(target) => (tuning.target = target!)"
    />
    <ChoiceInput
      v-if="canPractise(settings.analyst)"
      v-model:value="tuning.chosenBot"
      label="For which figure"
      :options="BOTS"
    />
  </div>
  <CheckInput
    v-if="settings.party.length > 1"
    v-model:value="tuning.forAllSizes"
    label="For every size of party at once"
  />
  <ul v-if="tuning.locks.length > 0" aria-label="Locked">
    <li v-for="lock in tuning.locks" :key="lock" class="row">
      <Lock /><span class="grow">{{ capitalised(lock) }}</span>
      <IconButton :label="`Unlock ${lock}`" title="Unlock" @click="tuning.toggleLock(lock)" />
    </li>
  </ul>
  <div class="row wrap">
    <button :class="{ primary: !tuning.outcome }" :disabled="!!tuning.progress" @click="start">
      Find changes
    </button>
    <AddMenu v-if="lockable.length > 0" label="Lock" :additions="lockable" />
  </div>
  <ProgressLine
    v-if="tuning.progress"
    label="Tuning"
    :progress="tuning.progress"
    @stop="tuning.stop"
  />
  <p v-else-if="!tuning.outcome">
    Say how often the game should be won, and the bots look for small changes that get there. Lock
    whatever must stay as it is.
  </p>
  <p role="status" data-verdict>{{ verdict }}</p>
  <ul v-if="offered.length > 0" class="stack tight" aria-label="Proposals">
    <TuneProposal v-for="proposal in offered" :key="proposal.changes.join()" :proposal />
  </ul>
</template>
