<script setup lang="ts">
// The kind of a room, or of a section that is a room to itself.
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { asOptions } from '@renderer/ui/options'
import { capitalised } from '@shared/base/text'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { ROOM_KINDS, type RoomKind } from '@shared/map/schema'
import { useBinding } from '../fields/binding'
import { editDeck } from './room-commands'

const LABEL = 'Kind of room'
const KINDS = asOptions(['plain', ...ROOM_KINDS] as const, capitalised)

const props = defineProps<{ path: Path }>()
const kind = useBinding<RoomKind>({
  get path() {
    return props.path
  },
  label: 'kind of room',
})

function choose(next: RoomKind | 'plain') {
  if (next === 'plain') kind.value = undefined
  else editDeck('Change kind of room', (level) => setField(level, props.path, next))
}
</script>

<template>
  <div class="row">
    <ChoiceInput
      class="grow"
      :label="LABEL"
      :value="kind ?? 'plain'"
      :options="KINDS"
      @update:value="choose"
    />
    <CommandButton v-if="kind" command="furnish" />
  </div>
</template>

<style scoped>
.row {
  align-items: flex-end;
}
</style>
