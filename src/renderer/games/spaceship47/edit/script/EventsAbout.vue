<script setup lang="ts">
// The events that act on a door or a reserve, or a way to start one if there is none.
import { Plus } from '@lucide/vue'
import { reveal } from '@renderer/features/edit/reveal'
import { eventWith } from '@shared/games/spaceship47/checks/problems'
import { changesOf, type Change, type Effect } from '@shared/games/spaceship47/model/effect-kinds'
import { eventText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../add-entry'

const props = defineProps<{ isAbout: (change: Change) => boolean; fresh: Effect; offer: string }>()
const doc = useSpaceship47()
const found = computed(() =>
  [...doc.level.events.entries()].filter(([, { then }]) => changesOf(then).some(props.isAbout)),
)

function add() {
  addEntry('events', 'event', eventWith(doc.level, props.fresh))
  reveal(['events', doc.level.events.length - 1])
}
</script>

<template>
  <button
    v-for="[index, event] in found"
    :key="index"
    class="line"
    title="Show this event"
    @click="reveal(['events', index])"
  >
    {{ eventText(event) }}
  </button>
  <button v-if="found.length === 0" class="quiet add" @click="add"><Plus /> {{ offer }}</button>
</template>
