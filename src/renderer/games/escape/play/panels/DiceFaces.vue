<script setup lang="ts">
// Six-sided dice with their pips. An enemy's are dark, and a Hero's light.
import DieFace from '@renderer/features/play/panels/DieFace.vue'
import type { Roll } from '@shared/games/escape/engine/events'
import { rollText } from '@shared/games/escape/play/log'
import { computed } from 'vue'

const props = defineProps<{ roll: Roll; isEnemys?: boolean }>()
const bonus = computed(() => props.roll.faces.reduce((rest, face) => rest - face, props.roll.total))
</script>

<template>
  <span class="dice" role="img" :aria-label="rollText(roll)">
    <DieFace v-for="(face, die) in roll.faces" :key="die" :face :is-dark="isEnemys" />
    <strong v-if="bonus > 0">+ {{ bonus }}</strong>
    <strong v-if="bonus > 0 || roll.faces.length > 1">= {{ roll.total }}</strong>
  </span>
</template>

<style scoped>
.dice {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 0.25em;
  white-space: nowrap;
}
</style>
