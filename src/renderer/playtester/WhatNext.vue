<script setup lang="ts">
// Before a game, the place in the campaign. After it, the ways on.
import { ArrowRight } from '@lucide/vue'
import { usePlay } from '@renderer/features/play/play'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised } from '@shared/base/text'
import { computed } from 'vue'
import { usePlaytest } from './playtest'

const [play, playtest] = [usePlay(), usePlaytest()]
const outcome = computed(() => play.game?.outcome)
</script>

<template>
  <div v-if="outcome" class="stack tight">
    <CommandButton command="game-save" class="primary" />
    <div class="row wrap">
      <CommandButton command="note" label="Say how it went" class="grow" />
      <CommandButton command="play-new" label="Play again" class="grow" />
      <button
        v-if="playtest.current + 1 < playtest.titles.length"
        class="grow"
        @click="playtest.begin(playtest.current + 1)"
      >
        {{ outcome === 'won' ? 'Next' : 'Skip to the next' }} {{ playtest.levelWord }}
        <ArrowRight />
      </button>
    </div>
  </div>
  <strong v-else-if="playtest.isCampaign"
    >{{ capitalised(playtest.levelWord) }} {{ playtest.current + 1 }} of
    {{ playtest.titles.length }}</strong
  >
</template>

<style scoped>
.grow {
  flex-basis: auto;
}
</style>
