<script setup lang="ts">
// Six-sided dice with their pips. An enemy's are dark, and a Hero's light.
import type { Roll } from '@shared/rulesets/escape/engine/happenings'
import { rollText } from '@shared/rulesets/escape/log'
import { computed } from 'vue'

/** By face: which of the nine places, read like a page, have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

const props = defineProps<{ roll: Roll; isEnemys?: boolean }>()
const bonus = computed(() => props.roll.faces.reduce((rest, face) => rest - face, props.roll.total))
</script>

<template>
  <span class="dice" :class="{ enemy: isEnemys }" role="img" :aria-label="rollText(roll)">
    <svg v-for="(face, die) in roll.faces" :key="die" viewBox="0 0 24 24">
      <rect x="0.75" y="0.75" width="22.5" height="22.5" rx="4.5" />
      <circle
        v-for="pip in PIPS[face]"
        :key="pip"
        :cx="6.5 + 5.5 * (pip % 3)"
        :cy="6.5 + 5.5 * Math.floor(pip / 3)"
        r="2.1"
      />
    </svg>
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

svg {
  width: 1.9em;
  height: 1.9em;
}

rect {
  fill: #ffffff;
  stroke: var(--line-strong);
}

circle,
.enemy rect {
  fill: #15181d;
}

.enemy circle {
  fill: #ffffff;
}
</style>
