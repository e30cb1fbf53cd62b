<script setup lang="ts">
// In a section's form: the way to the room that it is in, or else its own kind.
import { ChevronRight } from '@lucide/vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { useDocument } from '@renderer/state/document'
import type { Path } from '@shared/format/path'
import { isHall, roomIndexOf, roomNoun } from '@shared/map/rooms'
import type { Section } from '@shared/map/schema'
import { computed } from 'vue'
import { useEntry } from '../fields/binding'
import { reveal } from '../reveal'
import KindField from './KindField.vue'

const props = defineProps<{ path: Path }>()
const doc = useDocument()
const [section, at] = useEntry<Section>(props)
const index = computed(() => roomIndexOf(doc.level.map, section.value))
const room = computed(() => doc.level.map.rooms?.[index.value])
</script>

<template>
  <div v-if="room" class="row wrap">
    <button @click="reveal(['map', 'rooms', index])">
      In the {{ roomNoun(room) }} <ChevronRight />
    </button>
    <CommandButton v-if="isHall(room)" command="hall-leave" label="Take it out" class="quiet" />
  </div>
  <KindField v-else :path="at('room')" />
</template>
