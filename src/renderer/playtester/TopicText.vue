<script setup lang="ts">
// A topic of the printed sheet, without what is only there to be ticked.
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import { usePreferences } from '@renderer/state/preferences'
import SpanText from '@renderer/ui/SpanText.vue'
import { bold, paragraph, type Block, type Topic } from '@shared/print/content'

defineProps<{ topic: Topic }>()
const preferences = usePreferences()

function unfolded(block: Block): Block[] {
  if (block.kind !== 'card') return [block]
  const { name, subtitle = '', health, stats, rules, figures, portrait, paint } = block
  return [
    paragraph([bold(name), subtitle], { kind: 'tag', text: '', paint, portrait }),
    { kind: 'stats', stats: [{ name: 'Health', value: health }, ...stats] },
    ...rules,
    ...figures,
  ]
}
</script>

<template>
  <section v-if="topic.entries.length > 0">
    <h3>{{ topic.heading }}</h3>
    <div v-for="(entry, number) in topic.entries" :key="number" class="entry">
      <template v-for="(block, index) in entry.flatMap(unfolded)" :key="index">
        <p v-if="block.kind === 'paragraph'">
          <StillCanvas
            v-if="block.marker?.kind === 'tag' && block.marker.portrait"
            class="portrait"
            :shapes="block.marker.portrait.shapes"
            :area="block.marker.portrait.bounds"
            :palette="preferences.palette"
          />
          <template v-if="block.marker?.kind === 'number'">{{
            `${block.marker.number}. `
          }}</template>
          <span v-else-if="block.marker?.kind === 'tag' && block.marker.text" class="tag boxed">{{
            block.marker.text
          }}</span>
          <SpanText :spans="block.spans" />
        </p>
        <div v-else-if="block.kind === 'readAloud'" class="read-aloud stack tight">
          <p v-for="(spans, at) in block.paragraphs" :key="at" dir="auto"><SpanText :spans /></p>
        </div>
        <p v-else-if="block.kind === 'stats'" class="soft">
          {{ block.stats.map(({ name, value }) => `${name} ${value}`).join(' · ') }}
        </p>
      </template>
    </div>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 0.9rem;
}

h3 {
  border-bottom: 1px solid var(--line);
  color: var(--accent);
}

.entry {
  padding-top: 0.35rem;
}

p {
  white-space: pre-line;
}

.portrait.portrait {
  display: inline-block;
  width: 2rem;
  height: 2rem;
  margin-right: 0.4rem;
  vertical-align: middle;
}

.tag {
  margin-right: 0.4rem;
  padding: 0 0.3rem;
  border-color: var(--line-strong);
  font-weight: 700;
}
</style>
