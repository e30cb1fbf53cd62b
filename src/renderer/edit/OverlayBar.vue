<script setup lang="ts">
import CommandButton from '../shell/CommandButton.vue'

/** Each overlay is switched by the command `show-ID`. `note` says how to read what is showing. */
defineProps<{ overlays: Record<string, { label: string }>; note?: string }>()
</script>

<template>
  <div class="overlays">
    <div class="floating row bar" role="group" aria-label="Overlays">
      <span class="soft lead">Show</span>
      <CommandButton
        v-for="({ label }, id) in overlays"
        :key="id"
        :command="`show-${id}`"
        :label="label"
        :aria-label="label"
        class="quiet"
      />
    </div>
    <p v-if="note" class="soft floating key">{{ note }}</p>
  </div>
</template>

<style scoped>
.overlays {
  position: absolute;
  inset: 0.6rem 0.6rem auto;
  display: grid;
  justify-items: center;
  gap: 0.2rem;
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
