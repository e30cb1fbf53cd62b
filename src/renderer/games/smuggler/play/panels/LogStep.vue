<script setup lang="ts">
// One step of the log, with its dice and the row of the table that they gave.
import LogLines from '@renderer/features/play/panels/LogLines.vue'
import type { GameEvent } from '@shared/games/smuggler/engine/context'
import type { Game } from '@shared/games/smuggler/engine/game'
import { isEntanglement, rowsOf } from '@shared/games/smuggler/engine/odds'
import { rangeText } from '@shared/games/smuggler/model/words'
import { logLines } from '@shared/games/smuggler/play/log'
import RolledDice from './RolledDice.vue'

const props = defineProps<{ events: GameEvent[]; game: Game }>()

/** At a blockade, the row may not be the one that the dice gave. */
function rangeOf({ table, index }: NonNullable<GameEvent['row']>): string {
  const { game } = props
  const isBlockade = isEntanglement(table) && game.scenario.systems[game.at].blockade
  return isBlockade ? 'Blockade' : rangeText(rowsOf(game, table)[index])
}
</script>

<template>
  <template v-for="(it, index) in events" :key="index">
    <p v-if="it.row" class="outcome">
      <span class="range boxed">{{ rangeOf(it.row) }}</span>
      {{ it.text }}
    </p>
    <p v-else-if="it.roll" class="row wrap roll">{{ it.text }} <RolledDice :roll="it.roll" /></p>
    <LogLines v-else :lines="logLines([it])" />
  </template>
</template>

<style scoped>
.roll {
  gap: 0 0.5rem;
  padding-top: 0.2rem;
}

.outcome {
  padding: 0.1rem 0 0.1rem 0.8rem;
  font-weight: 700;
}

.range {
  padding: 0 0.3rem;
  border-color: var(--line-strong);
  font-weight: 400;
  white-space: nowrap;
}
</style>
