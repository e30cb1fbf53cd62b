<script setup lang="ts">
// In a section's form: its kind of room, and the way to any larger room that it is in.
import { ChevronRight } from '@lucide/vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { useDocument } from '@renderer/state/document'
import type { Path } from '@shared/format/path'
import { kindPath } from '@shared/map/room-names'
import { isHall, roomIndexOf, roomNoun } from '@shared/map/rooms'
import type { Section } from '@shared/map/schema'
import { computed } from 'vue'
import { useEntry } from '../fields/binding'
import { reveal } from '../reveal'
import KindField from './KindField.vue'

const props = defineProps<{ path: Path }>()
const doc = useDocument()
const [section] = useEntry<Section>(props)
const index = computed(() => roomIndexOf(doc.level.map, section.value))
const room = computed(() => doc.level.map.rooms?.[index.value])
</script>

<template>
  <KindField :path="kindPath(doc.level.map, path[2] as number)" />
  <div v-if="room" class="row wrap">
    <button @click="reveal(['map', 'rooms', index])">
      Select its {{ roomNoun(room) }} <ChevronRight />
    </button>
    <CommandButton v-if="isHall(room)" command="hall-leave" label="Take it out" class="quiet" />
  </div>
</template>
