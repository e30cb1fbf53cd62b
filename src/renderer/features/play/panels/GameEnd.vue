<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { usePlayContext } from '../context'
import { usePlay } from '../play'

defineProps<{ headline: string }>()
const [play, { Progress, tools }] = [usePlay(), usePlayContext()]
</script>

<template>
  <section class="stack outcome" aria-label="Outcome">
    <h2 class="row" :class="play.game?.outcome === 'won' ? 'good' : 'danger'">
      <component :is="play.game?.outcome === 'won' ? Trophy : Skull" />
      {{ headline }}
    </h2>
    <slot />
    <Progress />
    <div v-if="tools" class="row wrap">
      <CommandButton command="play-new" label="New game" />
      <CommandButton command="mode-edit" label="Back to editing" />
    </div>
  </section>
</template>

<style scoped>
.outcome {
  gap: 0.5rem;
}

h2 {
  font-size: 1.2rem;
}

h2 .lucide {
  width: 1.5rem;
  height: 1.5rem;
}
</style>
