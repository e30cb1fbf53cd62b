<script setup lang="ts">
import type { LogLine } from '@shared/rulesets/spaceship47/log'
import type { RollSlot } from '@shared/rulesets/spaceship47/rolls'
import LogLines from '../../../play/LogLines.vue'
import DiceRoll from './DiceRoll.vue'
import { useExtras } from './extras'

defineProps<{ lines: LogLine[]; slots?: RollSlot[] }>()
const extras = useExtras()
</script>

<template>
  <LogLines v-slot="{ line: { roll } }" :lines="lines">
    <div v-if="roll" class="row">
      <DiceRoll :roll="roll" class="grow" />
      <component :is="extras.WhatIf" v-if="extras && slots" :roll="roll" :slots="slots" />
    </div>
  </LogLines>
</template>
