<script setup lang="ts">
import DieFace from '@renderer/features/play/panels/DieFace.vue'
import type { Thrown } from '@shared/games/smuggler/engine/context'
import { signed } from '@shared/games/smuggler/model/words'
import { rollText, totalText } from '@shared/games/smuggler/play/log'

defineProps<{ roll: Thrown }>()
</script>

<template>
  <span class="row wrap rolled" role="img" :aria-label="rollText(roll)">
    <DieFace v-for="(face, die) in roll.faces" :key="die" :face />
    <span v-for="({ why, amount }, index) in roll.modifiers" :key="index" class="soft"
      >{{ signed(amount) }} {{ why }}</span
    >
    <strong v-if="roll.total !== undefined">= {{ totalText(roll.total) }}</strong>
    <span v-if="roll.needs" class="soft">needing {{ roll.needs }}</span>
  </span>
</template>

<style scoped>
.rolled {
  gap: 0 0.3rem;
}
</style>
