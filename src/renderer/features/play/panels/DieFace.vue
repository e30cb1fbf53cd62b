<script setup lang="ts">
// A six-sided die with its pips.

/** By face: which of the nine places, read like a page, have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

defineProps<{ face: number; isDark?: boolean }>()
</script>

<template>
  <svg viewBox="0 0 24 24" :class="{ dark: isDark }">
    <rect x="0.75" y="0.75" width="22.5" height="22.5" rx="4.5" />
    <circle
      v-for="pip in PIPS[face]"
      :key="pip"
      :cx="6.5 + 5.5 * (pip % 3)"
      :cy="6.5 + 5.5 * Math.floor(pip / 3)"
      r="2.1"
    />
  </svg>
</template>

<style scoped>
svg {
  width: 1.9em;
  height: 1.9em;
}

rect {
  fill: #ffffff;
  stroke: var(--line-strong);
}

circle,
.dark rect {
  fill: #15181d;
}

.dark circle {
  fill: #ffffff;
}
</style>
