<script setup lang="ts" generic="Line extends { role: string; text: string }">
// A line's role is its style: a round, a phase, a line, its detail, the level's own story, or the end.
defineProps<{ lines: Line[] }>()
defineSlots<{ default?(props: { line: Line }): unknown }>()
</script>

<template>
  <div v-for="(line, index) in lines" :key="index" class="log-line" :class="line.role">
    {{ line.text }}
    <slot :line />
  </div>
</template>

<style scoped>
.log-line {
  display: flow-root;
  padding: 0.1rem 0;
}

.round,
.end {
  margin-top: 0.3rem;
  font-size: 0.875rem;
  font-weight: 700;
}

.phase {
  margin-top: 0.2rem;
  color: var(--text-soft);
  font-weight: 700;
}

.detail,
.story {
  padding: 0 0 0 0.8rem;
  color: var(--text-soft);
}

.story {
  color: var(--text);
  font-style: italic;
  white-space: pre-line;
}
</style>
