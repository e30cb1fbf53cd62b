<script setup lang="ts">
import type { Progress } from '../task'

defineProps<{ progress: Progress; label: string }>()
defineEmits<{ stop: [] }>()
</script>

<template>
  <div class="row line">
    <div class="grow">
      <p class="soft clipped">{{ progress.doing }}</p>
      <progress :value="progress.share" :aria-label="label" />
    </div>
    <button :aria-label="`Stop ${label.toLowerCase()}`" @click="$emit('stop')">Stop</button>
  </div>
</template>

<style scoped>
.line {
  gap: 0.7rem;
}

progress {
  display: block;
  width: 100%;
  height: 0.35rem;
  margin-top: 0.15rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}

::-webkit-progress-bar {
  background: var(--surface-hover);
}

::-webkit-progress-value {
  background: var(--accent);
}

@container window (width < 52rem) {
  .clipped {
    min-height: 2lh;
    white-space: normal;
  }
}
</style>
