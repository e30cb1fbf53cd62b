<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import DiceRoll from './DiceRoll.vue'
import { logEntries } from './log-entries'
import { usePlay } from './play'

const play = usePlay()
const log = useTemplateRef('log')

const steps = computed(() => {
  const { past = [], game } = play.timeline ?? {}
  const latest = past.findLastIndex(({ automatic }) => !automatic)
  return past.map(({ happenings }, step) => ({
    entries: logEntries(game!.mission, happenings),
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
      v-for="({ entries, isLatest }, step) in steps"
      :key="step"
      class="step"
      :class="{ latest: isLatest }"
    >
      <component
        :is="summary ? 'details' : 'div'"
        v-for="({ lines, summary }, entry) in entries"
        :key="entry"
      >
        <summary v-if="summary">{{ summary }}</summary>
        <p v-for="({ role, text, roll }, index) in lines" :key="index" :class="role">
          {{ text }}
          <DiceRoll v-if="roll" :roll="roll" />
        </p>
      </component>
    </div>
  </div>
</template>

<style scoped>
.log {
  position: relative;
  flex: 1 1 0;
  min-height: 9rem;
  padding: 0.3rem 0;
  overflow-y: auto;
  border-top: 1px solid var(--line);
  background: var(--surface-sunk);
  font-size: var(--small);
  outline-offset: -2px;
}

.step {
  display: flow-root;
  padding: 0 0.9rem 0 0.7rem;
  border-left: 0.2rem solid transparent;
}

.latest {
  border-left-color: var(--accent);
  background: var(--surface);
}

p {
  padding: 0.1rem 0;
}

summary {
  padding: 0.2rem 0;
  color: var(--text-soft);
  cursor: pointer;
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
