<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { setHall } from '@shared/map/room-edits'
import { hallSections, isHall } from '@shared/map/rooms'
import type { Room } from '@shared/map/schema'
import { words } from '../editing'
import { useEntry } from '../fields/binding'
import SectionsInput from '../fields/SectionsInput.vue'
import { usePanel } from '../panel'
import { useSelection } from '../selection'
import KindField from './KindField.vue'
import OutlineFields from './OutlineFields.vue'

const props = defineProps<{ path: Path }>()
const [doc, panel, selection] = [useDocument(), usePanel(), useSelection()]
const [room, at] = useEntry<Room>(props)

/** It keeps the hall in the form, though a hall that it empties changes its number. */
function takeSections(ids: string[]) {
  const { level, index } = setHall(doc.level, props.path[2] as number, ids)
  doc.edit('Change the hall', () => level)
  selection.items = index < 0 ? [] : [{ kind: 'room', id: index }]
  if (panel.isUnfolded(props.path)) panel.unfold(index < 0 ? [] : props.path.with(2, index))
}
</script>

<template>
  <KindField :path="at('kind')" />
  <template v-if="isHall(room)">
    <SectionsInput
      :label="`${capitalised(words().section)}s in the hall`"
      :value="hallSections(room)"
      :take="takeSections"
    />
    <CommandButton command="hall-leave" label="Dissolve the hall" />
  </template>
  <OutlineFields v-else :path />
</template>
