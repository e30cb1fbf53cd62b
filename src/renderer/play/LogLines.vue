<script setup lang="ts">
import type { LogLine } from '@shared/rulesets/spaceship47/log'
import type { RollSlot } from '@shared/rulesets/spaceship47/rolls'
import DiceRoll from './DiceRoll.vue'
import { useSurroundings } from './surroundings'

defineProps<{ lines: LogLine[]; slots?: RollSlot[] }>()
const { tools } = useSurroundings()
</script>

<template>
  <div v-for="({ role, text, roll }, index) in lines" :key="index" class="log-line" :class="role">
    {{ text }}
    <div v-if="roll" class="row">
      <DiceRoll :roll="roll" class="grow" />
      <component :is="tools.WhatIf" v-if="tools && slots" :roll="roll" :slots="slots" />
    </div>
  </div>
</template>

<style scoped>
.log-line {
  padding: 0.1rem 0;
}

.round,
.end {
  margin-top: 0.3rem;
  font-size: 0.875rem;
  font-weight: 700;
}

.phase {
  margin-top: 0.2rem;
  color: var(--text-soft);
  font-weight: 700;
}

.detail,
.story {
  padding: 0 0 0 0.8rem;
  color: var(--text-soft);
}

.story {
  color: var(--text);
  font-style: italic;
  white-space: pre-line;
}
</style>
