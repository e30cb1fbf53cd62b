<script setup lang="ts">
// The heat map as a list, which a screen reader can read too.
import { computed } from 'vue'
import { analysed } from '../analysis-view'
import { useHeat } from '../heat'
import BarList from './BarList.vue'

const MOST_ROWS = 100

const heat = useHeat()
const bars = computed(() =>
  heat.spots.slice(0, MOST_ROWS).map(({ name, value }) => ({
    label: name,
    length: value && value / heat.most,
    text: heat.map.text(value),
  })),
)
</script>

<template>
  <section class="stack tight">
    <h3>{{ heat.map.legend }}</h3>
    <p class="soft">Choose another measure above the map.</p>
    <BarList
      :label="heat.map.legend"
      :bars
      :paint="heat.map.paint"
      :wide="analysed().analysisView.hasLongNames"
    />
    <p v-if="heat.spots.length > MOST_ROWS" class="soft">These are the top {{ MOST_ROWS }}.</p>
  </section>
</template>
