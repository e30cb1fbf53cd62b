<script setup lang="ts">
import GameSetUp from '@renderer/features/play/panels/GameSetUp.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import { objectiveText } from '@shared/games/spaceship47/model/objective-kinds'
import { trackerText } from '@shared/games/spaceship47/model/words'
import { useGame } from '../game'
import { useKnown } from '../known'

const [known, play] = [useKnown(), useGame()]

function describe(hero: string) {
  const { species = '', profession = '' } = known.level.heroes.find(({ name }) => name === hero)!
  return { label: [hero, `${species} ${profession}`.trim()].filter(Boolean).join(', ') }
}
</script>

<template>
  <GameSetUp :describe>
    <template #aims>
      <li v-for="(objective, index) in known.level.objectives" :key="index">
        {{ objectiveText(objective) }}.
      </li>
      <li v-for="tracker in known.level.trackers" :key="tracker.name">
        {{ tracker.name }}: {{ trackerText(tracker) }}
      </li>
      <li v-if="known.level.objectives.length === 0">
        There is no objective, so the game cannot be won.
      </li>
    </template>
    <template #designer-options>
      <CheckInput
        v-model:value="play.usesRealDice"
        label="I will roll real dice and enter the results"
      />
    </template>
  </GameSetUp>
</template>
