<script setup lang="ts">
import { useEditor } from '@renderer/features/edit/editor'
import LevelOverview from '@renderer/features/edit/panels/LevelOverview.vue'
import SelectionForm from '@renderer/features/edit/panels/SelectionForm.vue'
import { useSelection } from '@renderer/features/edit/selection'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import EnemyPalette from '../EnemyPalette.vue'
import { useSight } from '../overlays/sight'
import SightPanel from '../overlays/SightPanel.vue'
import MissionParts from '../recipes/MissionParts.vue'

const [doc, editor, selection, sight] = [useSpaceship47(), useEditor(), useSelection(), useSight()]

const steps = computed(() => {
  const { map, start, enemies } = doc.level
  return [
    { text: 'Add sections', command: 'tool-section', done: map.sections.length > 1 },
    { text: 'Link them', command: 'tool-link', done: map.links.length > 0 },
    { text: 'Mark where the Heroes start', command: 'tool-start', done: start.length > 0 },
    { text: 'Place enemies', command: 'tool-enemy', done: enemies.length > 0 },
  ]
})

/** Drawing selects what it adds, which puts the list of steps out of sight. */
const nextStep = computed(() => {
  const step = steps.value.slice(2).find(({ done }) => !done)
  const isDrawing = ['section', 'link'].includes(editor.toolId) && selection.items.length > 0
  return isDrawing && doc.level.map.links.length > 0 ? step : undefined
})
</script>

<template>
  <SelectionForm>
    <template #palette>
      <EnemyPalette v-if="editor.toolId === 'enemy'" />
      <CommandButton
        v-if="nextStep"
        :command="nextStep.command"
        :label="`Next: ${nextStep.text}`"
      />
    </template>
    <template #several><MissionParts /></template>
    <template #wall><CommandButton command="suggest-targets" /></template>
    <SightPanel v-if="sight.isShown" />
    <LevelOverview
      v-else-if="editor.toolId !== 'enemy'"
      :steps
      next="Select a section to name it, or to add an exit, a prisoner or an ambush. A name such as Brig or Sick Bay gives it that room’s floor. The Mission tab has the story and the round limit."
    >
      <CommandButton
        command="suggest-targets"
        label="Suggest targets from the walls"
        class="quiet line"
      />
    </LevelOverview>
  </SelectionForm>
</template>
