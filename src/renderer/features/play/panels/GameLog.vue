<script setup lang="ts">
import { StickyNote } from '@lucide/vue'
import { noteAt } from '@shared/play/game-file'
import { computed, useTemplateRef, watch } from 'vue'
import { usePlay } from '../play'

defineSlots<{ default(props: { step: number }): unknown }>()
const play = usePlay()
const log = useTemplateRef('log')

const steps = computed(() => {
  const { timeline } = play
  if (!timeline) return []
  const latest = timeline.past.findLastIndex(({ automatic }) => !automatic)
  return timeline.past.map((_, step) => ({
    note: noteAt(play.saved!, step),
    isLatest: step >= latest,
  }))
})

// To the end, or as near to it as leaves the start of the latest step in view.
watch(
  [steps, log],
  () => log.value?.scrollTo({ top: log.value.querySelector<HTMLElement>('.latest')?.offsetTop }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="log" class="log" role="log" aria-label="What has happened" tabindex="0">
    <div
      v-for="({ note, isLatest }, step) in steps"
      :key="step"
      class="step"
      :class="{ latest: isLatest }"
    >
      <slot :step />
      <p v-if="note" class="row note boxed">
        <StickyNote class="caution" aria-label="Note:" /><span class="grow">{{ note }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.log {
  position: relative;
  height: 100%;
  padding: 0.3rem 0;
  overflow-y: auto;
  outline-offset: calc(-1 * var(--focus-width));
}

.step {
  display: flow-root;
  padding: 0 0.5rem 0 0.7rem;
  border-left: 0.2rem solid transparent;
}

.latest {
  border-left-color: var(--accent);
  background: var(--surface);
}

.note {
  margin: 0.2rem 0;
  padding: 0.2rem 0.4rem;
  border-color: var(--caution);
  white-space: pre-line;
}
</style>
