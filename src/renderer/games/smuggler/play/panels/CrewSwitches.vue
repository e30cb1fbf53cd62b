<script setup lang="ts">
// Picks who takes part in the next step.
import { toggled } from '@shared/format/edits'
import { useGame } from '../game'
import type { CrewSwitch } from '../options'

defineProps<{ label: string; switches: CrewSwitch[]; hint?: string }>()
const play = useGame()
</script>

<template>
  <div v-if="switches.length > 0" class="row wrap" role="group" :aria-label="label">
    {{ label }}:
    <button
      v-for="{ member, text, isOn, isLocked } in switches"
      :key="member"
      :aria-pressed="isOn"
      :disabled="isLocked"
      @click="play.apart = toggled(play.apart, member)"
    >
      {{ text }}
    </button>
    <p v-if="hint" class="soft">{{ hint }}</p>
  </div>
</template>
