<script setup lang="ts">
// One step of the log, with its dice and the row of the table that they gave.
import type { Happening } from '@shared/rulesets/smuggler/engine/step'
import { logLines } from '@shared/rulesets/smuggler/log'
import type { Level } from '@shared/rulesets/smuggler/schema'
import { rangeText } from '@shared/rulesets/smuggler/words'
import LogLines from '../../../play/LogLines.vue'
import RolledDice from './RolledDice.vue'

defineProps<{ happenings: Happening[]; level: Level }>()
</script>

<template>
  <template v-for="(it, index) in happenings" :key="index">
    <p v-if="it.row" class="outcome">
      <span class="range">{{ rangeText(level.tables[it.row.table].rows[it.row.index]) }}</span>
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
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  font-weight: 400;
  white-space: nowrap;
}
</style>
