<script setup lang="ts">
// The objectives and trackers, which float over the canvas in play.
import { Circle, CircleCheck, Hourglass } from '@lucide/vue'
import { objectiveText, trackerText } from '@shared/rulesets/spaceship47/words'
import { storeToRefs } from 'pinia'
import { useKnown } from './known'
import { usePlay } from './play'
import StoryCard from './StoryCard.vue'
import { useSurroundings } from './surroundings'

const { game } = storeToRefs(usePlay())
const [known, { tools }] = [useKnown(), useSurroundings()]
</script>

<template>
  <ul v-if="game" class="goals" aria-label="Objectives and trackers">
    <li
      v-for="(objective, index) in game.mission.level.objectives"
      :key="index"
      class="floating row"
    >
      <CircleCheck v-if="game.mission.objectives[index](game)" class="good" aria-label="Met:" />
      <Circle v-else aria-label="Not met:" />
      {{ objectiveText(objective) }}
    </li>
    <template v-for="(tracker, index) in game.mission.level.trackers" :key="tracker.name">
      <li v-if="known.hasTracker(index)" class="floating row" :title="trackerText(tracker)">
        <Hourglass class="caution" />
        {{ tracker.name }}
        <strong>{{ game.trackers[index] }}{{ tracker.limit ? ` of ${tracker.limit}` : '' }}</strong>
      </li></template
    >
  </ul>
  <div v-if="game" class="cards">
    <StoryCard />
    <component :is="tools.BotCard" v-if="tools" :game="game" />
  </div>
</template>

<style scoped>
.goals {
  position: absolute;
  inset: 0.6rem 0.6rem auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4rem;
  pointer-events: none;
}

.cards {
  position: absolute;
  inset: auto 0.6rem 0.6rem min(30%, 10.4rem);
  display: grid;
  justify-items: end;
  pointer-events: none;
}

/* Above the zoom controls, where there is no room beside them. */
@container window (width < 38rem) {
  .cards {
    inset: auto 0.6rem 3.3rem;
  }
}

li {
  padding: 0.25rem 0.7rem 0.25rem 0.5rem;
}
</style>
