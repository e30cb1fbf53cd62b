<script setup lang="ts">
// The form of whatever is selected. A ruleset's own Map tab fills its slots.
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised, counted } from '@shared/base/text'
import { isElement, pathOf } from '@shared/drawing/elements'
import { isSameItem } from '@shared/map/items'
import { computed } from 'vue'
import { editing } from '../editing'
import { useEditor } from '../editor'
import PropPalette from '../props/PropPalette.vue'
import { hasRooms } from '../rooms/room-commands'
import RoomPalette from '../rooms/RoomPalette.vue'
import { useSelection } from '../selection'
import { formOf, titleOf } from './forms'

const [commands, doc, selection] = [useCommands(), useDocument(), useSelection()]
const editor = useEditor()

const form = computed(() => {
  const item = selection.only
  if (!item) return undefined
  if (isElement(item))
    return { title: titleOf(item), is: formOf(item.kind), path: pathOf(doc.level.map, item) }
  const { name, form, path } = editing()
    .pieces(doc.level)
    .find((it) => isSameItem(it.item, item))!
  return { title: item.kind === 'piece' ? capitalised(name) : name, is: form, path }
})
</script>

<template>
  <div class="stack">
    <RoomPalette />
    <PropPalette v-if="editor.toolId === 'prop'" />
    <slot name="palette" />
    <div v-if="selection.items.length > 0" class="stack" data-form>
      <div class="row">
        <h2 class="grow">
          {{ form?.title ?? `${counted(selection.items.length, 'thing')} selected` }}
        </h2>
        <CommandButton command="delete" class="quiet" />
      </div>
      <component :is="form.is" v-if="form?.is" :key="form.path.join()" :path="form.path" />
      <slot v-else-if="selection.only" :name="selection.only.kind" />
      <template v-else>
        <div class="row wrap" role="group" aria-label="Arrange">
          <CommandButton
            v-for="{ id } in commands.named('align-', 'distribute-')"
            :key="id"
            :command="id"
            icon-only
          />
        </div>
        <CommandButton command="link-selected" />
        <CommandButton v-if="hasRooms()" command="hall-make" />
        <CommandButton command="duplicate" />
        <slot name="several" />
      </template>
    </div>
    <slot v-else-if="editor.toolId !== 'prop'" />
  </div>
</template>
