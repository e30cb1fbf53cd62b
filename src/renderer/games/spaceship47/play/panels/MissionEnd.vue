<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import GameEnd from '@renderer/features/play/panels/GameEnd.vue'
import { counted } from '@shared/base/text'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { objectiveText } from '@shared/games/spaceship47/model/objective-kinds'
import { summarise } from '@shared/games/spaceship47/play/inspection'
import { bonusResults, endingText } from '@shared/games/spaceship47/play/log'
import { computed } from 'vue'
import { useGame } from '../game'

const props = defineProps<{ game: Game }>()
const play = useGame()
const summary = computed(() =>
  summarise(props.game.mission, play.timeline?.past.flatMap(({ events }) => events) ?? []),
)
const unmet = computed(() => {
  const { level, objectives } = props.game.mission
  const isCutShort = props.game.ending?.cause === 'tracker'
  return level.objectives
    .filter(({ bonus }, index) => isCutShort && !bonus && !objectives[index](props.game))
    .map(objectiveText)
})
</script>

<template>
  <GameEnd
    :headline="`The Heroes ${game.outcome === 'won' ? 'win' : 'lose'} in round ${game.round}`"
  >
    <p>
      {{ endingText(game.mission, game.ending!) }}
      <template v-if="unmet.length > 0">Still to do: {{ unmet.join('; ') }}.</template>
    </p>
    <p v-for="({ text, isMet }, index) in bonusResults(game)" :key="index" class="row">
      <component :is="isMet ? CircleCheck : CircleX" :class="isMet ? 'good' : 'soft'" />
      <span
        ><strong>Bonus {{ isMet ? 'met' : 'missed' }}:</strong> {{ text }}.</span
      >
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
          <th scope="row">
            <span class="row"
              ><TokenPicture :token="tokensOf(game.mission.level).creatures.get(card.name)!" />{{
                card.name
              }}</span
            >
          </th>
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
  </GameEnd>
</template>

<style scoped>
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
