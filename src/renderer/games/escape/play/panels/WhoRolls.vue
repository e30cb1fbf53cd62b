<script setup lang="ts">
import { useGame } from '../game'

const play = useGame()
</script>

<template>
  <div class="row wrap who" role="group" aria-label="Who rolls for the enemies">
    <span class="soft grow">Enemies’ dice</span>
    <button :aria-pressed="!play.hasGamemaster" @click="play.hasGamemaster = false">The app</button>
    <button :aria-pressed="play.hasGamemaster" @click="play.hasGamemaster = true">
      A gamemaster
    </button>
  </div>
</template>

<style scoped>
.who {
  --control: 1.7rem;
  flex: none;
  gap: 0.25rem;
  font-size: var(--small);
}

span.grow {
  flex-basis: auto;
}
</style>
