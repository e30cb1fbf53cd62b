<script setup lang="ts">
import { capitalised } from '@shared/text'
import { storeToRefs } from 'pinia'
import CommandButton from '../shell/CommandButton.vue'
import { useArranging } from './arranging'
import ChoiceList from './ChoiceList.vue'
import GameEnd from './GameEnd.vue'
import GameRecord from './GameRecord.vue'
import GameSetUp from './GameSetUp.vue'
import PartyList from './PartyList.vue'
import { usePlay } from './play'
import RollDialog from './RollDialog.vue'
import { useSurroundings } from './surroundings'
import { useTurn } from './turn'

const { game, awaitedRoll } = storeToRefs(usePlay())
const [arranging, turn] = [useArranging(), useTurn()]
const { tools } = useSurroundings()
</script>

<template>
  <aside aria-label="Game">
    <GameSetUp v-if="!game" />
    <component :is="tools.ArrangeForm" v-else-if="tools && arranging.game" :game="arranging.game" />
    <template v-else>
      <GameEnd v-if="game.outcome !== 'playing'" :game="game" class="turn" />
      <div v-else class="turn stack">
        <h2>Round {{ game.round }}: {{ capitalised(game.phase) }} phase</h2>
        <PartyList :game="game" />
        <ChoiceList v-if="turn.hero !== undefined" :game="game" :hero="turn.hero" class="grow" />
        <p v-else class="soft grow">
          {{
            game.phase === 'action'
              ? 'No one else has a clear shot or a task at hand.'
              : 'No one else can move.'
          }}
        </p>
        <div class="row">
          <CommandButton command="play-pass" :label="game.phase === 'movement' ? 'Stay' : 'Pass'" />
          <CommandButton
            command="play-end-phase"
            :label="`End the ${capitalised(game.phase)} phase`"
            class="grow"
            :class="{ primary: turn.awaited.length === 0 }"
          />
        </div>
      </div>
      <GameRecord :game="game" />
    </template>
    <RollDialog
      v-if="awaitedRoll"
      :key="`${awaitedRoll.slot.step} ${awaitedRoll.slot.index}`"
      :asked="awaitedRoll.slot"
    />
  </aside>
</template>

<style scoped>
/* A fixed height keeps the buttons, and the timeline, from moving under the pointer. */
.turn {
  flex: none;
  gap: 0.5rem;
  height: max(23.5rem, 52%);
  min-height: min-content;
  padding: 0.6rem 0.9rem;
}

.turn > .grow {
  flex: 1 1 0;
  min-height: 6.5rem;
  contain: size;
}
</style>
