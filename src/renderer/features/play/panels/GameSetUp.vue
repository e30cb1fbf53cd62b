<script setup lang="ts">
// Before a game. A ruleset fills in its aims, as list items, and its options.
import { CircleAlert, Play } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import CheckList from '@renderer/ui/CheckList.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import { usePlayContext } from '../context'
import { usePlay } from '../play'
import { SEEDS, useSetUp } from '../set-up'
import GameStop from './GameStop.vue'
import ObstacleButtons from './ObstacleButtons.vue'

defineProps<{ describe?: (hero: string) => { label: string } }>()
const [doc, play, setUp] = [useDocument(), usePlay(), useSetUp()]
const { Progress, tools } = usePlayContext()
</script>

<template>
  <div class="panel-body stack">
    <Progress />
    <GameStop />
    <div v-if="tools && setUp.obstacles.length > 0" class="stack tight">
      <h2>Mend these before playing</h2>
      <ObstacleButtons :obstacles="setUp.obstacles" @show="tools.reveal" />
    </div>
    <p v-else-if="setUp.obstacles.length > 0" class="row" role="alert">
      <CircleAlert class="danger" /> {{ setUp.obstacles[0].message }}
    </p>
    <h2>Briefing</h2>
    <StoryText :text="doc.level.briefing" />
    <ul class="points">
      <slot name="aims" />
    </ul>
    <div v-if="doc.level.specialRules?.trim()" class="group stack tight">
      <h2>Special rules</h2>
      <StoryText :text="doc.level.specialRules" />
    </div>
    <div v-if="setUp.heroes.length > 0" class="group stack tight" role="group" aria-label="Party">
      <h2>Party</h2>
      <CheckList
        v-slot="{ item }"
        :items="setUp.heroes"
        :ticked="setUp.party"
        :describe
        @toggle="setUp.toggleHero"
        ><slot name="portrait" :hero="item"
      /></CheckList>
    </div>
    <slot name="options" />
    <div v-if="tools" class="group stack tight">
      <NumberInput
        label="Seed"
        :value="setUp.seed"
        :range="SEEDS"
        :take="(seed) => (setUp.seed = seed!)"
      />
      <p class="soft">The same seed and the same choices give the same dice.</p>
      <slot name="designer-options" />
    </div>
    <button
      v-if="setUp.obstacles.length === 0"
      class="primary start"
      data-landing
      @click="play.start()"
    >
      <Play /> Start the game
    </button>
  </div>
</template>

<style scoped>
.panel-body {
  scroll-padding-bottom: 3.5rem;
}

.points {
  padding-left: 1.1rem;
  list-style: disc;
}

/* In reach however long the briefing is. */
.start {
  position: sticky;
  scroll-margin-bottom: -3.5rem;
  bottom: calc(0.5rem - var(--inset));
  min-height: calc(var(--control) * 1.25);
  box-shadow: 0 0 0 0.5rem var(--surface);
}
</style>
