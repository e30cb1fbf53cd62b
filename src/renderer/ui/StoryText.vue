<script setup lang="ts">
// A designer's Markdown.
import { paragraphsOf } from '@shared/drawing/text/markdown'
import { computed } from 'vue'
import SpanText from './SpanText.vue'

const props = defineProps<{ text?: string }>()
const paragraphs = computed(() => paragraphsOf(props.text))
</script>

<template>
  <div v-if="paragraphs.length > 0" class="story-text">
    <p v-for="(spans, index) in paragraphs" :key="index" dir="auto"><SpanText :spans /></p>
  </div>
</template>

<style scoped>
p {
  white-space: pre-line;
}

p + p {
  margin-top: 0.6em;
}
</style>
