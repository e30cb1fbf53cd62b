<script setup lang="ts">
import CommandButton from './CommandButton.vue'

/** Each tool is a command's id and, if the command's own label is too long here, a short one. */
defineProps<{ tools: { id: string; label?: string; 'aria-pressed'?: boolean }[] }>()
</script>

<template>
  <div class="stack tool-bar" role="group" aria-label="Tools">
    <CommandButton
      v-for="{ id, ...rest } in tools"
      :key="id"
      :command="id"
      v-bind="rest"
      class="quiet"
    />
  </div>
</template>

<style scoped>
.tool-bar {
  flex: none;
  gap: 0.15rem;
  width: 4.3rem;
  padding: 0.3rem;
  overflow: hidden auto;
  border-right: 1px solid var(--line);
}

button {
  flex: none;
  flex-direction: column;
  gap: 0.1rem;
  padding: 0.4rem 0 0.3rem;
  font-size: 0.75rem;
  line-height: 1.2;
}

button :deep(.lucide) {
  width: 1.3rem;
  height: 1.3rem;
}

/* Nine tools fit a window of 720 pixels at 200%. */
@container window (width < 52rem) {
  .tool-bar {
    --control: 0;
    gap: 0;
    padding: 0.1rem;
  }

  button {
    gap: 0;
    padding: 0.1rem 0 0;
    font-size: 0.6875rem;
    line-height: 1.15;
  }

  button :deep(.lucide) {
    width: 1rem;
    height: 1rem;
  }
}
</style>
