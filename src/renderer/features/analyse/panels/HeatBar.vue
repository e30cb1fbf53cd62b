<script setup lang="ts">
// The choice of heat map, which floats over the canvas.
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { computed } from 'vue'
import { useHeat } from '../heat'

const heat = useHeat()
const labels = computed(() =>
  Object.entries(heat.maps).map(([name, { label }]) => [name, label] as const),
)
</script>

<template>
  <div v-if="heat.isReady" class="over-map">
    <div class="floating row switches" role="group" aria-label="Heat maps">
      <button
        v-for="[name, label] in labels"
        :key="name"
        class="quiet"
        :aria-pressed="heat.name === name"
        @click="heat.name = name"
      >
        {{ label }}
      </button>
      <ChoiceInput v-model:value="heat.name" label="Heat map" hide-label :options="labels" />
    </div>
  </div>
</template>

<style scoped>
.field {
  display: none;
}

@container (width < 36rem) {
  button {
    display: none;
  }

  .field {
    display: flex;
  }
}
</style>
