<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { useEditor } from '@renderer/features/edit/editor'
import { usePanel } from '@renderer/features/edit/panel'
import LevelOverview from '@renderer/features/edit/panels/LevelOverview.vue'
import SelectionForm from '@renderer/features/edit/panels/SelectionForm.vue'
import { goalText } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import SystemPalette from './SystemPalette.vue'

const [doc, editor, panel] = [useSmuggler(), useEditor(), usePanel()]
const isPlacing = computed(() => ['section', 'hazard'].includes(editor.toolId))

const steps = computed(() => {
  const { sections, links } = doc.level.map
  return [
    { text: 'Add systems', command: 'tool-section', done: sections.length > 1 },
    { text: 'Join them with lanes', command: 'tool-link', done: links.length > 0 },
  ]
})
</script>

<template>
  <SelectionForm>
    <template #palette><SystemPalette v-if="isPlacing" /></template>
    <LevelOverview v-if="!isPlacing" :steps next="Click a system or a lane to change it.">
      <p>{{ goalText(doc.level) }}</p>
      <button class="quiet line" @click="panel.tab = 'scenario'"><Flag /> Change the goal</button>
    </LevelOverview>
  </SelectionForm>
</template>
