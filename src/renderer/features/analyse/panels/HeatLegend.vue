<script setup lang="ts">
import { computed } from 'vue'
import { useHeat } from '../heat'
import { TINTS } from '../heat-shapes'

const heat = useHeat()
const ramp = computed(() =>
  [0, 0.25, 0.5, 0.75, 1].map((share) => ({
    background: `var(--map-${heat.map.paint})`,
    ...(heat.map.isLines
      ? { height: `${15 + 85 * share}%`, opacity: 0.3 + 0.5 * share }
      : { opacity: TINTS.least + (TINTS.most - TINTS.least) * share }),
  })),
)
</script>

<template>
  <p class="row legend" data-legend>
    <span>{{ heat.map.legend }}:</span>
    <span v-if="heat.most > 0" class="row scale">
      0
      <span class="ramp"><i v-for="(style, step) in ramp" :key="step" :style /></span>
      {{ heat.map.text(heat.most) }}
    </span>
    <template v-else> none</template>
  </p>
</template>

<style scoped>
.legend {
  font-size: var(--small);
}

.scale {
  flex: none;
}

.ramp {
  display: flex;
  align-items: center;
  height: 0.85rem;
  background: var(--map-card);
}

i {
  width: min(1rem, 1.5vw);
  height: 100%;
}
</style>
