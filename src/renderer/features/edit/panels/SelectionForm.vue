<script setup lang="ts">
// The form of whatever is selected. A ruleset's own Map tab fills its slots.
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised, counted } from '@shared/base/text'
import { isSameItem, linkIndex, sectionIndex, type Item } from '@shared/map/items'
import { computed } from 'vue'
import { editing, words } from '../editing'
import { useSelection } from '../selection'
import BackgroundForm from './BackgroundForm.vue'
import LabelForm from './LabelForm.vue'

const [commands, doc, selection] = [useCommands(), useDocument(), useSelection()]

function formOf(item: Item) {
  const { level } = doc
  switch (item.kind) {
    case 'section':
      return {
        title: `${capitalised(words().section)} ${item.id}`,
        is: editing().forms.section,
        path: ['map', 'sections', sectionIndex(level.map, item.id)],
      }
    case 'link':
      return {
        title: `${capitalised(words().link)} ${item.id}`,
        is: editing().forms.link,
        path: ['map', 'links', linkIndex(level.map, item.id)],
      }
    case 'creature':
    case 'piece': {
      const { name, form, path } = editing()
        .pieces(level)
        .find((it) => isSameItem(it.item, item))!
      return { title: item.kind === 'piece' ? capitalised(name) : name, is: form, path }
    }
    case 'label':
      return { title: 'Label', is: LabelForm, path: ['map', 'labels', item.id] }
    case 'background':
      return { title: 'Background picture', is: BackgroundForm, path: ['map', 'background'] }
    case 'wall':
      return { title: 'Wall', is: undefined, path: ['map', 'walls', item.id] }
  }
}

const form = computed(() => selection.only && formOf(selection.only))
</script>

<template>
  <div class="stack">
    <slot name="palette" />
    <div v-if="selection.items.length > 0" class="stack" data-form>
      <div class="row">
        <h2 class="grow">
          {{ form?.title ?? `${counted(selection.items.length, 'thing')} selected` }}
        </h2>
        <CommandButton command="delete" class="quiet" />
      </div>
      <component :is="form.is" v-if="form?.is" :key="form.path.join()" :path="form.path" />
      <slot v-else-if="form" name="wall" />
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
        <CommandButton command="duplicate" />
      </template>
    </div>
    <slot v-else />
  </div>
</template>
