<script setup lang="ts">
import type { Span } from '@shared/drawing/shapes'

defineProps<{ spans: readonly Span[] }>()
</script>

<template>
  <component
    :is="bold ? 'strong' : italic ? 'em' : 'span'"
    v-for="({ text, bold, italic, joined }, at) in spans"
    :key="at"
    :class="{ italic }"
    >{{ at === 0 || joined ? text : ` ${text}` }}</component
  >
</template>

<style scoped>
.italic {
  font-style: italic;
}
</style>
