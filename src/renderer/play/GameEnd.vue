<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import type { Game } from '@shared/rulesets/spaceship47/engine/game'
import { endingText } from '@shared/rulesets/spaceship47/log'
import CommandButton from '../shell/CommandButton.vue'

defineProps<{ game: Game }>()
</script>

<template>
  <section class="stack" aria-label="Outcome">
    <h2 class="row" :class="game.outcome === 'won' ? 'good' : 'danger'">
      <component :is="game.outcome === 'won' ? Trophy : Skull" />
      {{ game.outcome === 'won' ? 'The Heroes win' : 'The Heroes lose' }} in round {{ game.round }}
    </h2>
    <p>{{ endingText(game.mission, game.ending!) }}</p>
    <div class="row wrap">
      <CommandButton command="play-new" label="New game" class="primary" />
      <CommandButton command="mode-edit" label="Back to editing" />
    </div>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.2rem;
}

h2 .lucide {
  width: 1.5rem;
  height: 1.5rem;
}
</style>
