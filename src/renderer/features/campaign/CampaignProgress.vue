<script setup lang="ts">
import { ArrowRight, Trophy } from '@lucide/vue'
import { usePlay } from '@renderer/features/play/play'
import { useCampaign } from '@renderer/state/campaign'
import { capitalised, quoted } from '@shared/base/text'
import { computed } from 'vue'
import { useProgress } from './progress'

const [campaign, play, progress] = [useCampaign(), usePlay(), useProgress()]
const isWon = computed(() => play.game?.outcome === 'won')
</script>

<template>
  <div v-if="progress.current !== undefined" class="row wrap" role="group" aria-label="Campaign">
    <strong class="place"
      >{{ capitalised(campaign.levelWord) }} {{ progress.current + 1 }} of
      {{ progress.standings.length }}</strong
    >
    <template v-if="progress.standings[progress.current] === 'won'">
      <button
        v-if="progress.current + 1 < progress.standings.length"
        :class="{ primary: isWon }"
        @click="progress.openLevel(progress.current + 1, 'play')"
      >
        Next {{ campaign.levelWord }} <ArrowRight />
      </button>
      <strong v-else class="row good"><Trophy /> The campaign is won</strong>
    </template>
    <span v-if="progress.objection" class="soft">
      {{ progress.objection }}, so a win will not count.
    </span>
    <span v-else-if="isWon && !progress.isRecorded" class="soft">
      To count this win, undo and make the last move again.
    </span>
  </div>
  <p v-else-if="isWon && progress.isRecorded && !progress.objection" class="soft">
    This win counts in {{ quoted(play.saved!.campaign!.title) }}.
  </p>
</template>

<style scoped>
.place {
  margin-right: auto;
}
</style>
