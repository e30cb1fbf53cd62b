<script setup lang="ts">
// The goal's progress, the odds of the choice in hand, and the character sheet while it is being filled in.
import { Circle, CircleCheck } from '@lucide/vue'
import { phaseOf } from '@shared/rulesets/smuggler/engine/game'
import { progressOf } from '@shared/rulesets/smuggler/engine/ship'
import { capitalised } from '@shared/text'
import { storeToRefs } from 'pinia'
import GameLayer from '../../../play/GameLayer.vue'
import CharacterSheet from './CharacterSheet.vue'
import { useGame } from './game'
import OddsCard from './OddsCard.vue'
import { standingOf } from './words'

const { game, considered } = storeToRefs(useGame())
</script>

<template>
  <template v-if="game">
    <CharacterSheet v-if="phaseOf(game) === 'spend'" :game="game" />
    <GameLayer label="Your goal">
      <li v-for="(part, index) in progressOf(game)" :key="index" class="floating row goal">
        <CircleCheck v-if="part.met" class="good" aria-label="Done:" />
        <Circle v-else aria-label="To do:" />
        {{ capitalised(part.text) }}
        <strong v-if="!part.met">{{ standingOf(game, part) }}</strong>
      </li>
      <template #cards><OddsCard v-if="considered?.odds" :odds="considered.odds" /></template>
    </GameLayer>
  </template>
</template>

<style scoped>
/* Two rows of them fit in the margin above the map. */
li.floating.row.goal {
  margin-block: -0.12rem;
  padding-block: 0.05rem;
  box-shadow: none;
  font-size: var(--small);
}

strong {
  flex: none;
}
</style>
