<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import type { ConditionPart } from '@shared/games/spaceship47/play/inspection'

defineProps<{ parts: ConditionPart[] }>()
</script>

<template>
  <ul>
    <li v-for="(part, index) in parts" :key="index">
      <span class="row">
        <Check v-if="part.holds" class="good" aria-label="Holds:" />
        <X v-else class="danger" aria-label="Does not hold:" />
        {{ part.text }}
      </span>
      <ConditionParts v-if="part.parts" :parts="part.parts" class="within" />
    </li>
  </ul>
</template>

<style scoped>
.within {
  margin-left: 1.3rem;
}
</style>
