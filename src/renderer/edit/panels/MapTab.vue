<script setup lang="ts">
import { linkIndex, sectionIndex } from '@shared/map/items'
import { creaturePath } from '@shared/rulesets/spaceship47/edits/creatures'
import { counted } from '@shared/text'
import { computed } from 'vue'
import CommandButton from '../../shell/CommandButton.vue'
import { useDocument } from '../../shell/document'
import { useEditor } from '../editor'
import EnemyPalette from '../EnemyPalette.vue'
import { useSelection } from '../selection'
import EnemyForm from './EnemyForm.vue'
import HeroForm from './HeroForm.vue'
import LevelOverview from './LevelOverview.vue'
import LinkForm from './LinkForm.vue'
import SectionForm from './SectionForm.vue'

const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]

/** The form for what is selected. */
const form = computed(() => {
  const { level } = doc
  const item = selection.only
  if (item?.kind === 'section') {
    return {
      title: `Section ${item.id}`,
      is: SectionForm,
      path: ['map', 'sections', sectionIndex(level.map, item.id)],
    }
  }
  if (item?.kind === 'link') {
    return {
      title: `Link ${item.id}`,
      is: LinkForm,
      path: ['map', 'links', linkIndex(level.map, item.id)],
    }
  }
  if (item?.kind === 'creature') {
    const path = creaturePath(level, item.id)!
    return { title: item.id, is: path[0] === 'enemies' ? EnemyForm : HeroForm, path }
  }
  return undefined
})
</script>

<template>
  <div class="stack">
    <EnemyPalette v-if="editor.toolId === 'enemy'" />
    <template v-if="selection.items.length > 0">
      <div class="row">
        <h2 class="grow">
          {{ form?.title ?? `${counted(selection.items.length, 'thing')} selected` }}
        </h2>
        <CommandButton command="delete" class="quiet" />
      </div>
      <component :is="form.is" v-if="form" :key="form.path.join()" :path="form.path" />
    </template>
    <LevelOverview v-else-if="editor.toolId !== 'enemy'" />
  </div>
</template>
