<script lang="ts">
// A step never changes, so it is put into words only once.
const worded = new WeakMap<Happening[], { entries: LogEntry[]; slots: RollSlot[] }>()
</script>

<script setup lang="ts">
import type { Happening } from '@shared/games/spaceship47/engine/events'
import { rollSlots, type RollSlot } from '@shared/games/spaceship47/play/rolls'
import { computed } from 'vue'
import { useGame } from '../game'
import { useKnown } from '../known'
import { logEntries, type LogEntry } from '../log-entries'
import RolledLines from './RolledLines.vue'

const props = defineProps<{ step: number }>()
const [known, play] = [useKnown(), useGame()]
const isKnown = (it: Happening) => it.kind !== 'tracker' || known.hasTracker(it.tracker)

const words = computed(() => {
  const { happenings, game } = play.timeline!.moments[props.step]
  if (!worded.has(happenings)) {
    worded.set(happenings, {
      entries: logEntries(game.mission, happenings.filter(isKnown)),
      slots: rollSlots(play.timeline!, props.step),
    })
  }
  return worded.get(happenings)!
})
</script>

<template>
  <component
    :is="summary ? 'details' : 'div'"
    v-for="({ lines, summary }, entry) in words.entries"
    :key="entry"
  >
    <summary v-if="summary">{{ summary }}</summary>
    <RolledLines :lines="lines" :slots="words.slots" />
  </component>
</template>

<style scoped>
summary {
  padding: 0.2rem 0;
  color: var(--text-soft);
  cursor: pointer;
}
</style>
