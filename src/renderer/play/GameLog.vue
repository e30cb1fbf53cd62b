<script setup lang="ts">
import { StickyNote } from '@lucide/vue'
import type { Happening } from '@shared/rulesets/spaceship47/engine/happenings'
import { rollSlots, type RollSlot } from '@shared/rulesets/spaceship47/rolls'
import { computed, useTemplateRef, watch } from 'vue'
import { useKnown } from './known'
import { logEntries, type LogEntry } from './log-entries'
import LogLines from './LogLines.vue'
import { usePlay } from './play'

const [known, play] = [useKnown(), usePlay()]
const isKnown = (it: Happening) => it.kind !== 'tracker' || known.hasTracker(it.tracker)
const log = useTemplateRef('log')
// A step never changes, so it is put into words only once.
const worded = new WeakMap<Happening[], { entries: LogEntry[]; slots: RollSlot[] }>()

const steps = computed(() => {
  const { timeline } = play
  if (!timeline) return []
  const latest = timeline.past.findLastIndex(({ automatic }) => !automatic)
  return timeline.past.map(({ action, happenings, game }, step) => {
    if (!worded.has(happenings)) {
      worded.set(happenings, {
        entries: logEntries(game.mission, happenings.filter(isKnown)),
        slots: rollSlots(timeline, step),
      })
    }
    return {
      ...worded.get(happenings)!,
      note: action ? action.note : play.openingNote,
      isLatest: step >= latest,
    }
  })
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
      v-for="({ entries, slots, note, isLatest }, step) in steps"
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
        <LogLines :lines="lines" :slots="slots" />
      </component>
      <p v-if="note" class="row note">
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
  outline-offset: -2px;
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

summary {
  padding: 0.2rem 0;
  color: var(--text-soft);
  cursor: pointer;
}

.note {
  margin: 0.2rem 0;
  padding: 0.2rem 0.4rem;
  border: 1px solid var(--caution);
  border-radius: var(--radius);
  white-space: pre-line;
}
</style>
