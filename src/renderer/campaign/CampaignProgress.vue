<script setup lang="ts">
import { ArrowRight, Trophy } from '@lucide/vue'
import { capitalised } from '@shared/text'
import { computed } from 'vue'
import { usePlay } from '../play/play'
import { useCampaign } from './campaign'
import { useProgress } from './progress'

const [campaign, play, progress] = [useCampaign(), usePlay(), useProgress()]
const standing = computed(() => progress.standings[progress.current ?? -1])
</script>

<template>
  <div v-if="progress.current !== undefined" class="row wrap" role="group" aria-label="Campaign">
    <strong class="place"
      >{{ capitalised(campaign.levelWord) }} {{ progress.current + 1 }} of
      {{ progress.standings.length }}</strong
    >
    <span v-if="standing === 'locked'" class="soft">Still locked, so a win will not count.</span>
    <template v-else-if="standing === 'won'">
      <button
        v-if="progress.current + 1 < progress.standings.length"
        :class="{ primary: play.game?.outcome === 'won' }"
        @click="progress.openLevel(progress.current + 1, 'play')"
      >
        Next {{ campaign.levelWord }} <ArrowRight />
      </button>
      <strong v-else class="row good"><Trophy /> The campaign is won</strong>
    </template>
    <span v-else-if="progress.isArranged" class="soft">
      Set up by hand, so a win will not count.
    </span>
  </div>
</template>

<style scoped>
.place {
  margin-right: auto;
}
</style>
