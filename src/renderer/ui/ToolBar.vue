<script setup lang="ts">
import CommandButton from './CommandButton.vue'

/** Each tool is a command's id and, if the command's own label is too long here, a short one. */
defineProps<{ tools: { id: string; label?: string; 'aria-pressed'?: boolean }[] }>()
</script>

<template>
  <div class="stack tool-bar" role="group" aria-label="Tools" data-region>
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

@container window (height < 42rem) {
  button {
    padding: 0.1rem 0;
  }
}

/* With little room, a tool is its icon, and its name stands beside it while it is pointed at. */
@container window (width < 52rem) or (height < 35rem) {
  .tool-bar {
    gap: 0;
    width: 2rem;
    padding: 0.15rem;
    overflow: visible;
  }

  button {
    position: relative;
    flex: 0 1 1.8rem;
    min-height: 0;
    padding: 0;
  }

  button :deep(span) {
    position: absolute;
    left: calc(100% + 0.3rem);
    z-index: 15;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--surface);
    font-size: 0.875rem;
    white-space: nowrap;
    pointer-events: none;
  }

  button:not(:hover, :focus-visible) :deep(span) {
    clip-path: inset(50%);
  }
}
</style>
