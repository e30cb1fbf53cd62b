<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import { computed } from 'vue'
import { usePlayContext } from '../context'
import { usePlay } from '../play'

defineProps<{ headline: string }>()
const [doc, play, { Progress, tools }] = [useDocument(), usePlay(), usePlayContext()]
const ending = computed(() => doc.level[play.game?.outcome === 'won' ? 'victory' : 'defeat'])
</script>

<template>
  <section class="stack outcome" aria-label="Outcome">
    <h2 class="row" :class="play.game?.outcome === 'won' ? 'good' : 'danger'">
      <component :is="play.game?.outcome === 'won' ? Trophy : Skull" />
      {{ headline }}
    </h2>
    <div class="stack told" :class="{ scrolls: ending }" :tabindex="ending ? 0 : undefined">
      <StoryText :text="ending" class="read-aloud" />
      <slot />
    </div>
    <Progress />
    <div v-if="tools" class="row wrap">
      <CommandButton command="play-new" label="New game" />
      <CommandButton command="mode-edit" label="Back to editing" />
    </div>
  </section>
</template>

<style scoped>
.outcome,
.told {
  gap: 0.5rem;
}

/* However long the ending is, what comes next stays in view. */
.scrolls {
  flex: 1 1 0;
  min-height: 9rem;
  overflow-y: auto;
}

h2 {
  font-size: 1.2rem;
}

h2 .lucide {
  width: 1.5rem;
  height: 1.5rem;
}

@container window (width < 52rem) {
  .scrolls {
    flex: none;
    min-height: 0;
  }
}
</style>
