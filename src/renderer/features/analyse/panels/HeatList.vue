<script setup lang="ts">
// The heat map as a list, which a screen reader can read too.
import { computed, ref } from 'vue'
import { analysed } from '../analysis-view'
import { useHeat } from '../heat'
import BarList from './BarList.vue'

const MOST_ROWS = 100

const heat = useHeat()
/** Until it is first opened, it need not follow the run. */
const wasOpened = ref(false)
const bars = computed(() =>
  heat.spots.slice(0, MOST_ROWS).map(({ name, value }) => ({
    label: name,
    length: value && value / heat.most,
    text: heat.map.text(value),
  })),
)
</script>

<template>
  <details>
    <summary @click="wasOpened = true">The heat map as a list</summary>
    <div v-if="wasOpened" class="stack tight">
      <p class="soft">{{ heat.map.legend }}</p>
      <BarList
        :label="heat.map.legend"
        :bars
        :paint="heat.map.paint"
        :wide="analysed().analysisView.hasLongNames"
      />
      <p v-if="heat.spots.length > MOST_ROWS" class="soft">These are the top {{ MOST_ROWS }}.</p>
    </div>
  </details>
</template>
