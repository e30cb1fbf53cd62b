<script setup lang="ts">
export interface Bar {
  label: string
  /** From 0 to 1. */
  length: number
  text: string
  detail?: string
}

/** `stacked` gives each label a line of its own, for sentences, and `wide` gives it half of one. */
defineProps<{ label: string; bars: Bar[]; paint?: string; stacked?: boolean; wide?: boolean }>()
const across = (share: number) => `${share * 100}%`
</script>

<template>
  <ul class="bars" :class="{ stacked, wide }" :aria-label="label">
    <li v-for="(bar, index) in bars" :key="index" class="row wrap">
      <span class="name">{{ bar.label }}</span>
      <span class="track">
        <span
          class="fill"
          :style="{ width: across(bar.length), background: `var(--map-${paint ?? 'accent'})` }"
        />
      </span>
      <strong>{{ bar.text }}</strong>
      <span v-if="bar.detail !== undefined" class="soft">{{ bar.detail }}</span>
    </li>
  </ul>
</template>

<style scoped>
.bars {
  display: grid;
  gap: 0.3rem;
  font-variant-numeric: tabular-nums;
}

li {
  gap: 0 0.5rem;
}

.name {
  width: 5.5rem;
}

.wide .name {
  width: 50%;
}

.wide strong {
  min-width: 3.2rem;
}

.stacked .name {
  width: 100%;
}

.track {
  flex: 1 1 2rem;
  height: 0.6rem;
  border-radius: 0.2rem;
  background: var(--surface-hover);
}

.fill {
  display: block;
  height: 100%;
  border-radius: inherit;
  opacity: 0.75;
}

strong {
  min-width: 2.5rem;
  text-align: right;
}
</style>
