<script setup lang="ts">
// The choice of heat map and its legend, which float over the canvas.
import { computed } from 'vue'
import ChoiceInput from '../edit/fields/ChoiceInput.vue'
import CommandButton from '../shell/CommandButton.vue'
import { useAnalysis } from './analysis'
import { useHeat } from './heat'
import { TINTS } from './heat-shapes'

const [analysis, heat] = [useAnalysis(), useHeat()]
const labels = computed(() =>
  Object.entries(heat.maps).map(([name, { label }]) => [name, label] as const),
)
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
  <div v-if="analysis.tally" class="heat">
    <div class="floating row bar" role="group" aria-label="Heat maps">
      <CommandButton
        v-for="[name, label] in labels"
        :key="name"
        :command="`heat-${name}`"
        :label="label"
        class="quiet"
      />
      <ChoiceInput
        label="Heat map"
        hide-label
        :value="heat.name"
        :options="labels"
        @choose="heat.name = $event"
      />
    </div>
    <p class="soft floating row wrap legend" data-legend>
      {{ heat.map.legend }}:
      <span v-if="heat.most > 0" class="row">
        0
        <span class="ramp"><i v-for="(style, step) in ramp" :key="step" :style="style" /></span>
        {{ heat.map.text(heat.most) }}
      </span>
      <template v-else>none</template>
    </p>
  </div>
</template>

<style scoped>
.heat {
  position: absolute;
  inset: 0.6rem;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  container-type: inline-size;
  pointer-events: none;
}

.bar {
  --control: 1.8rem;
  gap: 0.15rem;
  padding: 0.15rem;
  font-size: var(--small);
  pointer-events: auto;
}

.field {
  display: none;
}

.legend {
  align-self: flex-end;
  justify-content: center;
  gap: 0 0.4rem;
  max-width: calc(100% - 9.6rem);
  padding: 0.45rem 0.7rem;
}

.ramp {
  display: flex;
  align-items: center;
  height: 0.85rem;
  background: var(--map-card);
}

i {
  width: 1rem;
  height: 100%;
}

@container (width < 36rem) {
  button {
    display: none;
  }

  .field {
    display: flex;
  }

  .legend {
    max-width: none;
    margin-bottom: 2.5rem;
    padding: 0 0.4rem;
    font-size: 0.7rem;
  }
}
</style>
