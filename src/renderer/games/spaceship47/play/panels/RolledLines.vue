<script setup lang="ts">
import LogLines from '@renderer/features/play/panels/LogLines.vue'
import type { RollSlot } from '@shared/games/spaceship47/play/rolls'
import { useExtras } from '../known'
import type { EventLine } from '../log-entries'
import DiceRoll from './DiceRoll.vue'

const props = defineProps<{ lines: EventLine[]; slots?: RollSlot[] }>()
const extras = useExtras()
const slotsOf = ({ event }: EventLine) =>
  props.slots?.filter((it) => extras && it.event === event && it.options.length > 1) ?? []
</script>

<template>
  <LogLines v-slot="{ line }" :lines>
    <div v-if="line.roll" class="row">
      <DiceRoll :roll="line.roll" class="grow" />
      <component :is="extras!.WhatIf" v-if="slotsOf(line).length > 0" :slots="slotsOf(line)" />
    </div>
    <component
      :is="extras!.WhatIf"
      v-else-if="slotsOf(line).length > 0"
      :slots="slotsOf(line)"
      class="beside"
    />
  </LogLines>
</template>

<style scoped>
.beside {
  float: right;
}
</style>
