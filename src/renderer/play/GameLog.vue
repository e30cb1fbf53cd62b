<script setup lang="ts">
import { logLines } from '@shared/rulesets/spaceship47/log'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import DiceRoll from './DiceRoll.vue'
import { usePlay } from './play'

const play = usePlay()
const log = useTemplateRef('log')

const steps = computed(() => {
  const { past = [], game } = play.timeline ?? {}
  const latest = past.findLastIndex(({ automatic }) => !automatic)
  return past.map(({ happenings }, step) => ({
    lines: logLines(game!.mission, happenings),
    isLatest: step >= latest,
  }))
})

watchPostEffect(() => steps.value && log.value?.scrollTo({ top: log.value.scrollHeight }))
</script>

<template>
  <div ref="log" class="log" role="log" aria-label="What has happened" tabindex="0">
    <div
      v-for="({ lines, isLatest }, step) in steps"
      :key="step"
      class="step"
      :class="{ latest: isLatest }"
    >
      <p v-for="({ role, text, roll }, index) in lines" :key="index" :class="role">
        {{ text }}
        <DiceRoll v-if="roll" :roll="roll" />
      </p>
    </div>
  </div>
</template>

<style scoped>
.log {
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
