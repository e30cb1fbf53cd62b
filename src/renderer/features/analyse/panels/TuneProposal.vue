<script setup lang="ts">
import { CircleCheck, Hourglass, LockOpen } from '@lucide/vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { counted } from '@shared/base/text'
import type { Proposal } from '@shared/simulation/tune'
import { useTuning } from '../tuning'
import { intervalText, partyText, rateText } from '../words'

defineProps<{ proposal: Proposal }>()
const tuning = useTuning()
</script>

<template>
  <li class="stack tight boxed proposal">
    <div v-for="(subject, at) in proposal.subjects" :key="subject" class="row">
      <p class="grow">{{ proposal.changes[at] }}</p>
      <IconButton
        :icon="LockOpen"
        :label="`Lock ${subject}, and look again`"
        @click="tuning.toggleLock(subject)"
      />
    </div>
    <dl v-if="proposal.parties.length > 1" class="columns">
      <div v-for="party in proposal.parties" :key="party.heroes!.length">
        <dt class="soft">{{ partyText(party.heroes!.length) }}</dt>
        <dd :title="`Likely ${intervalText(party)}`">
          <strong>{{ rateText(party) }}</strong>
        </dd>
      </div>
    </dl>
    <div class="row">
      <div class="grow">
        <p v-if="proposal.parties.length === 1">
          <strong>Wins {{ rateText(proposal) }}</strong>
          <span class="soft"> · likely {{ intervalText(proposal) }}</span>
        </p>
        <p v-if="!proposal.isConfirmed" class="row soft"><Hourglass /> Not confirmed yet</p>
        <p v-else class="row soft">
          <CircleCheck v-if="proposal.reachesTarget" class="good" aria-label="On target:" />
          Confirmed on {{ counted(proposal.games, 'fresh game') }}
        </p>
      </div>
      <button @click="tuning.apply(proposal)">Apply</button>
    </div>
  </li>
</template>

<style scoped>
.proposal {
  padding: 0.5rem 0.5rem 0.5rem 0.7rem;
}

dl > div {
  flex-basis: 3.6rem;
}

dd {
  margin: 0;
}
</style>
