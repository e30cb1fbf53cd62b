<script setup lang="ts">
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import GameSetUp from '@renderer/features/play/panels/GameSetUp.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import { madeIn } from '@shared/games/spaceship47/drawing/in-play'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { neededOf, objectiveText } from '@shared/games/spaceship47/model/objective-kinds'
import { trackerText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { useGame } from '../game'
import { useKnown } from '../known'

const [doc, known, play] = [useSpaceship47(), useKnown(), useGame()]

function describe(hero: string) {
  const { species = '', profession = '' } = known.level.heroes.find(({ name }) => name === hero)!
  return { label: [hero, `${species} ${profession}`.trim()].filter(Boolean).join(', ') }
}
</script>

<template>
  <GameSetUp :describe>
    <template #aims>
      <li v-for="(objective, index) in known.level.objectives" :key="index">
        {{ objective.bonus ? 'Bonus: ' : '' }}{{ objectiveText(objective) }}.
      </li>
      <li v-for="tracker in known.level.trackers" :key="tracker.name">
        {{ tracker.name }}: {{ trackerText(tracker) }}
      </li>
      <li
        v-if="neededOf(doc.level.objectives).length === 0 && madeIn(doc.level, 'win').length === 0"
      >
        There is no objective, so the game cannot be won.
      </li>
    </template>
    <template #portrait="{ hero }"
      ><TokenPicture :token="tokensOf(doc.level).creatures.get(hero)!" style="--token: 1.4rem"
    /></template>
    <template #designer-options>
      <CheckInput
        v-model:value="play.usesRealDice"
        label="I will roll real dice and enter the results"
      />
    </template>
  </GameSetUp>
</template>
