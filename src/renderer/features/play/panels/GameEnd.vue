<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import { usePlayContext } from '../context'
import { usePlay } from '../play'

defineProps<{ headline: string }>()
const [doc, play, { Progress, tools }] = [useDocument(), usePlay(), usePlayContext()]
</script>

<template>
  <section class="stack outcome" aria-label="Outcome">
    <h2 class="row" :class="play.game?.outcome === 'won' ? 'good' : 'danger'">
      <component :is="play.game?.outcome === 'won' ? Trophy : Skull" />
      {{ headline }}
    </h2>
    <StoryText
      :text="doc.level[play.game?.outcome === 'won' ? 'victory' : 'defeat']"
      class="read-aloud"
    />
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
