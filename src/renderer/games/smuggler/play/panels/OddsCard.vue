<script setup lang="ts">
import { percent } from '@shared/base/text'
import { signed } from '@shared/games/smuggler/model/words'
import type { Odds } from '@shared/games/smuggler/play/offers'

defineProps<{ odds: Odds }>()
</script>

<template>
  <section class="floating odds" aria-label="Odds">
    <h3>{{ odds.title }}</h3>
    <p class="soft">
      {{ odds.modifiers.map(({ why, amount }) => `${signed(amount)} ${why}`).join(', ') }}
      <template v-if="odds.needs">(needs {{ odds.needs }} or more)</template>
    </p>
    <ul>
      <li v-for="({ text, chance }, index) in odds.outcomes" :key="index">
        <strong>{{ percent(chance) }}</strong> <span>{{ text }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.odds {
  max-width: 21rem;
  padding: 0.4rem 0.7rem;
  font-size: var(--small);
}

li {
  display: grid;
  grid-template-columns: 2.5rem 1fr;
  gap: 0.5rem;
}

strong {
  text-align: right;
}
</style>
