<script setup lang="ts">
// Asks for the result of real dice.
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import type { Pool } from '@shared/base/dice/roll'
import { capitalised } from '@shared/base/text'
import type { RollSlot } from '@shared/games/spaceship47/play/rolls'
import { useGame } from '../game'

const HIGHEST: Record<string, string> = { success: 'Black', critical: 'White', failure: 'Red' }

defineProps<{ asked: RollSlot }>()
const play = useGame()
const diceText = ({ black, white, red }: Pool) =>
  `${black} black${white ? ` and ${white} white` : ''} against ${red} red`
</script>

<template>
  <ModalDialog :title="asked.question" @close="play.awaitedRoll = undefined">
    <p v-if="asked.roll">
      {{ capitalised(asked.roll.attribute) }}: roll {{ diceText(asked.roll.pool) }}. Which die is
      highest?
    </p>
    <p v-if="asked.detail">{{ asked.detail }}</p>
    <p v-if="asked.options[0].faces">
      Roll a d12{{ asked.mayRollAgain ? ', and again if it shows none of these' : '' }}.
    </p>
    <div :class="asked.options[0].faces ? 'stack tight' : 'row wrap'">
      <button
        v-for="{ entry, label, faces } in asked.options"
        :key="entry"
        :class="faces ? 'line' : 'primary'"
        @click="play.enterRoll(entry)"
      >
        <strong v-if="faces" class="faces">{{ faces }}</strong>
        {{ asked.roll ? `${HIGHEST[entry]}: ${entry}` : label }}
      </button>
    </div>
    <div class="row wrap">
      <button @click="play.enterRoll()">Roll for me</button>
      <button v-if="asked.step > 0" @click="play.awaitedRoll = undefined">Take it back</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.faces {
  flex: none;
  width: 3rem;
}
</style>
