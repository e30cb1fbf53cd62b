<script setup lang="ts">
// The objectives, trackers and countdowns, which float over the canvas in play.
import { AlarmClock, Circle, CircleCheck, Hourglass } from '@lucide/vue'
import GameLayer from '@renderer/features/play/panels/GameLayer.vue'
import { objectiveText } from '@shared/games/spaceship47/model/objective-kinds'
import { eventName, trackerText } from '@shared/games/spaceship47/model/words'
import { countdownText } from '@shared/games/spaceship47/play/standing'
import { storeToRefs } from 'pinia'
import { useGame } from '../game'
import { useKnown } from '../known'
import StoryCard from './StoryCard.vue'

const { game } = storeToRefs(useGame())
const known = useKnown()
</script>

<template>
  <GameLayer v-if="game" label="Objectives and trackers">
    <li
      v-for="(objective, index) in game.mission.level.objectives"
      :key="index"
      class="floating row"
    >
      <CircleCheck v-if="game.mission.objectives[index](game)" class="good" aria-label="Met:" />
      <Circle v-else aria-label="Not met:" />
      <strong v-if="objective.bonus">Bonus</strong>
      {{ objectiveText(objective) }}
    </li>
    <template v-for="(tracker, index) in game.mission.level.trackers" :key="tracker.name">
      <li v-if="known.hasTracker(index)" class="floating row" :title="trackerText(tracker)">
        <Hourglass class="caution" />
        {{ tracker.name }}
        <strong>{{ game.trackers[index] }}{{ tracker.limit ? ` of ${tracker.limit}` : '' }}</strong>
      </li>
    </template>
    <template v-for="(event, index) in game.mission.level.events" :key="index">
      <li v-if="countdownText(game, index) && known.hasEvent(index)" class="floating row">
        <AlarmClock class="danger" />
        {{ eventName(event, index) }}
        <strong>{{ countdownText(game, index) }}</strong>
      </li>
    </template>
    <template #cards><StoryCard /></template>
  </GameLayer>
</template>
