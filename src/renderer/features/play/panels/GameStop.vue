<script setup lang="ts">
// Stays for as long as the game does not fit its level.
import { CirclePause } from '@lucide/vue'
import { usePlay } from '../play'

const play = usePlay()
</script>

<template>
  <p v-if="play.stop" class="row stop boxed" role="status" aria-label="The game stops short">
    <CirclePause class="caution" />
    <span class="grow"
      >{{ play.stop }} <span class="soft">All its steps and notes are still kept.</span></span
    >
  </p>
</template>

<style scoped>
.stop {
  padding: 0.4rem 0.6rem;
  border-color: var(--caution);
  font-size: var(--small);
}
</style>
