<script setup lang="ts">
import { capitalised } from '@shared/text'
import { storeToRefs } from 'pinia'
import CommandButton from '../shell/CommandButton.vue'
import ChoiceList from './ChoiceList.vue'
import GameEnd from './GameEnd.vue'
import GameLog from './GameLog.vue'
import GameSetUp from './GameSetUp.vue'
import PartyList from './PartyList.vue'
import { usePlay } from './play'
import { useTurn } from './turn'

const { game } = storeToRefs(usePlay())
const turn = useTurn()
</script>

<template>
  <aside aria-label="Game">
    <GameSetUp v-if="!game" />
    <template v-else>
      <div class="turn stack">
        <GameEnd v-if="game.outcome !== 'playing'" :game="game" />
        <h2 v-else>Round {{ game.round }}: {{ capitalised(game.phase) }} phase</h2>
        <PartyList :game="game" />
        <template v-if="game.outcome === 'playing'">
          <ChoiceList v-if="turn.hero !== undefined" :game="game" :hero="turn.hero" class="grow" />
          <p v-else class="soft grow">
            {{
              game.phase === 'action'
                ? 'No one else has an enemy in reach or a task at hand.'
                : 'No one else can move.'
            }}
          </p>
          <div class="row">
            <CommandButton
              command="play-pass"
              :label="game.phase === 'movement' ? 'Stay' : 'Pass'"
            />
            <CommandButton
              command="play-end-phase"
              :label="`End the ${capitalised(game.phase)} phase`"
              class="grow"
              :class="{ primary: turn.awaited.length === 0 }"
            />
          </div>
        </template>
      </div>
      <GameLog />
    </template>
  </aside>
</template>

<style scoped>
/* A fixed height keeps the buttons from moving under the pointer between turns. */
.turn {
  flex: none;
  gap: 0.55rem;
  height: max(21.5rem, 52%);
  min-height: min-content;
  padding: 0.7rem 0.9rem;
}

.turn > .grow {
  flex: 1 1 0;
  min-height: 6.5rem;
  contain: size;
}
</style>
