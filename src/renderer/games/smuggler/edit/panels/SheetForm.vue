<script setup lang="ts">
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import NumberFields from '@renderer/features/edit/fields/NumberFields.vue'
import { capitalised } from '@shared/base/text'
import { IMPROVEMENTS } from '@shared/games/smuggler/model/terms'
import { IMPROVEMENT_TEXTS } from '@shared/games/smuggler/model/words'

const FIELDS = [
  ['points', 'Points to spend'],
  ['pointsPerScenario', 'More a scenario skipped'],
  ['credits', 'Starting credits'],
  ['circles', 'Circles a level of Luck'],
] as const
</script>

<template>
  <section class="group stack" aria-label="Character sheet">
    <h2>Character sheet</h2>
    <p class="soft">
      A new captain’s usual 7 points, 4 more a scenario and 1,000 credits are published. The prices
      are ours.
    </p>
    <div class="columns">
      <NumberFields :path="['sheet']" :fields="FIELDS" class="wide" />
    </div>
    <div class="price soft" aria-hidden="true">
      <span>Each level of</span><span>Points</span><span>At most</span>
    </div>
    <div v-for="what in IMPROVEMENTS" :key="what" class="price">
      <p>
        <strong>{{ capitalised(what) }}</strong>
        <span class="soft block">{{ IMPROVEMENT_TEXTS[what] }}</span>
      </p>
      <NumberField
        :path="['sheet', 'prices', what, 'points']"
        :label="`Points for a level of ${capitalised(what)}`"
        hide-label
      />
      <NumberField
        :path="['sheet', 'prices', what, 'most']"
        :label="`Most levels of ${capitalised(what)}`"
        hide-label
      />
    </div>
  </section>
</template>

<style scoped>
.price {
  /* Keeps the hidden labels within the panel's scrolling. */
  position: relative;
  display: grid;
  grid-template-columns: 1fr repeat(2, minmax(2.2rem, 3.6rem));
  gap: 0.4rem;
  align-items: start;
}
</style>
