<script setup lang="ts">
import CommandButton from '@renderer/ui/CommandButton.vue'
import type { Editing } from '../editing'

defineProps<{ overlays: NonNullable<Editing['overlays']> }>()
</script>

<template>
  <div class="over-map">
    <div class="floating row switches" role="group" aria-label="Overlays">
      <span class="soft lead">Show</span>
      <CommandButton
        v-for="({ label }, id) in overlays.switches"
        :key="id"
        :command="`show-${id}`"
        :label
        :aria-label="label"
        class="quiet"
      />
    </div>
    <p v-if="overlays.note()" class="soft floating key">{{ overlays.note() }}</p>
  </div>
</template>

<style scoped>
.lead {
  padding: 0 0.2rem 0 0.5rem;
}

.key {
  padding: 0 0.5rem;
}

button {
  gap: 0.3rem;
  padding-inline: 0.5rem;
}

@container (width < 38rem) {
  .lead,
  button :deep(span) {
    display: none;
  }
}
</style>
