<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import type { Game } from '@shared/rulesets/spaceship47/engine/game'
import { summarise } from '@shared/rulesets/spaceship47/insight'
import { endingText } from '@shared/rulesets/spaceship47/log'
import { objectiveText } from '@shared/rulesets/spaceship47/words'
import { counted } from '@shared/text'
import { computed } from 'vue'
import CommandButton from '../shell/CommandButton.vue'
import { usePlay } from './play'
import { useSurroundings } from './surroundings'

const props = defineProps<{ game: Game }>()
const [play, { Progress, tools }] = [usePlay(), useSurroundings()]
const summary = computed(() =>
  summarise(props.game.mission, play.timeline?.past.flatMap(({ happenings }) => happenings) ?? []),
)
const unmet = computed(() => {
  const { level, objectives } = props.game.mission
  const isCutShort = props.game.ending?.cause === 'tracker'
  return level.objectives
    .filter((_, index) => isCutShort && !objectives[index](props.game))
    .map(objectiveText)
})
</script>

<template>
  <section class="stack outcome" aria-label="Outcome">
    <h2 class="row" :class="game.outcome === 'won' ? 'good' : 'danger'">
      <component :is="game.outcome === 'won' ? Trophy : Skull" />
      {{ game.outcome === 'won' ? 'The Heroes win' : 'The Heroes lose' }} in round {{ game.round }}
    </h2>
    <p>
      {{ endingText(game.mission, game.ending!) }}
      <template v-if="unmet.length > 0">Still to do: {{ unmet.join('; ') }}.</template>
    </p>
    <table>
      <thead>
        <tr class="soft">
          <th>Hero</th>
          <th>Dealt</th>
          <th>Took</th>
          <th>Health</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ card }, hero) in game.mission.heroes" :key="hero">
          <th scope="row">{{ card.name }}</th>
          <td>{{ summary.dealt[hero] }}</td>
          <td>{{ summary.taken[hero] }}</td>
          <td>{{ game.health[hero] }}/{{ card.health }}</td>
        </tr>
      </tbody>
    </table>
    <p class="soft">
      {{ counted(summary.enemiesDefeated, 'enemy', 'enemies') }} defeated.
      {{ summary.successes }} of {{ counted(summary.rolls, 'roll') }} succeeded; average luck gives
      {{ Math.round(summary.expectedSuccesses) }}.
    </p>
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

table {
  border-collapse: collapse;
  text-align: right;
}

th {
  font-weight: 400;
}

th:first-child {
  text-align: left;
}
</style>
