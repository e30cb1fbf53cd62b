<script setup lang="ts">
import LogLines from '@renderer/features/play/panels/LogLines.vue'
import type { LogLine } from '@shared/games/spaceship47/play/log'
import type { RollSlot } from '@shared/games/spaceship47/play/rolls'
import { useExtras } from '../known'
import DiceRoll from './DiceRoll.vue'

defineProps<{ lines: LogLine[]; slots?: RollSlot[] }>()
const extras = useExtras()
</script>

<template>
  <LogLines v-slot="{ line: { roll } }" :lines>
    <div v-if="roll" class="row">
      <DiceRoll :roll class="grow" />
      <component :is="extras.WhatIf" v-if="extras && slots" :roll :slots />
    </div>
  </LogLines>
</template>
