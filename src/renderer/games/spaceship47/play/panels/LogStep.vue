<script lang="ts">
// A step never changes, so it is put into words only once.
const worded = new WeakMap<GameEvent[], { entries: LogEntry[]; slots: RollSlot[] }>()
</script>

<script setup lang="ts">
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import { rollSlots, type RollSlot } from '@shared/games/spaceship47/play/rolls'
import { computed } from 'vue'
import { useGame } from '../game'
import { useKnown } from '../known'
import { logEntries, type LogEntry } from '../log-entries'
import RolledLines from './RolledLines.vue'

const props = defineProps<{ step: number }>()
const [known, play] = [useKnown(), useGame()]

function isKnown(it: GameEvent): boolean {
  if (it.kind === 'countdown') return known.hasEvent(it.event)
  if (it.kind === 'table') return known.hasTable(it.rows)
  return it.kind !== 'tracker' || known.hasTracker(it.tracker)
}

const words = computed(() => {
  const { events, game } = play.timeline!.moments[props.step]
  if (!worded.has(events)) {
    worded.set(events, {
      entries: logEntries(known.wordedFrom(game), events.filter(isKnown)),
      slots: rollSlots(play.timeline!, props.step),
    })
  }
  return worded.get(events)!
})
</script>

<template>
  <component
    :is="summary ? 'details' : 'div'"
    v-for="({ lines, summary }, entry) in words.entries"
    :key="entry"
  >
    <summary v-if="summary">{{ summary }}</summary>
    <RolledLines :lines :slots="words.slots" />
  </component>
</template>

<style scoped>
summary {
  padding: 0.2rem 0;
  color: var(--text-soft);
  cursor: pointer;
}
</style>
