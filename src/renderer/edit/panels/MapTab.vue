<script setup lang="ts">
import { linkIndex, sectionIndex, type Item } from '@shared/map/items'
import { creaturePath } from '@shared/rulesets/spaceship47/edits/creatures'
import { counted } from '@shared/text'
import { computed } from 'vue'
import CommandButton from '../../shell/CommandButton.vue'
import { useCommands } from '../../shell/commands'
import { useDocument } from '../../shell/document'
import { useEditor } from '../editor'
import EnemyPalette from '../EnemyPalette.vue'
import SightPanel from '../overlays/SightPanel.vue'
import { usePanel } from '../panel'
import { useSelection } from '../selection'
import BackgroundForm from './BackgroundForm.vue'
import EnemyForm from './EnemyForm.vue'
import HeroForm from './HeroForm.vue'
import LabelForm from './LabelForm.vue'
import LevelOverview from './LevelOverview.vue'
import LinkForm from './LinkForm.vue'
import SectionForm from './SectionForm.vue'

const [commands, doc, editor, panel, selection] = [
  useCommands(),
  useDocument(),
  useEditor(),
  usePanel(),
  useSelection(),
]

function formOf(item: Item) {
  const { level } = doc
  switch (item.kind) {
    case 'section':
      return {
        title: `Section ${item.id}`,
        is: SectionForm,
        path: ['map', 'sections', sectionIndex(level.map, item.id)],
      }
    case 'link':
      return {
        title: `Link ${item.id}`,
        is: LinkForm,
        path: ['map', 'links', linkIndex(level.map, item.id)],
      }
    case 'creature': {
      const path = creaturePath(level, item.id)!
      return { title: item.id, is: path[0] === 'enemies' ? EnemyForm : HeroForm, path }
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
    <EnemyPalette v-if="editor.toolId === 'enemy'" />
    <div v-if="selection.items.length > 0" class="stack" data-form>
      <div class="row">
        <h2 class="grow">
          {{ form?.title ?? `${counted(selection.items.length, 'thing')} selected` }}
        </h2>
        <CommandButton command="delete" class="quiet" />
      </div>
      <component :is="form.is" v-if="form?.is" :key="form.path.join()" :path="form.path" />
      <CommandButton v-else-if="form" command="suggest-targets" />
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
    <SightPanel v-else-if="panel.showsSight" />
    <LevelOverview v-else-if="editor.toolId !== 'enemy'" />
  </div>
</template>
