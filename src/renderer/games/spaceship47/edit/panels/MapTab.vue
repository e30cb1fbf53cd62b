<script setup lang="ts">
import { useEditor } from '@renderer/features/edit/editor'
import LevelOverview from '@renderer/features/edit/panels/LevelOverview.vue'
import SelectionForm from '@renderer/features/edit/panels/SelectionForm.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import EnemyPalette from '../EnemyPalette.vue'
import { useSight } from '../overlays/sight'
import SightPanel from '../overlays/SightPanel.vue'
import MissionParts from '../recipes/MissionParts.vue'

const [doc, editor, sight] = [useSpaceship47(), useEditor(), useSight()]

const steps = computed(() => {
  const { map, start, enemies } = doc.level
  return [
    { text: 'Add sections', command: 'tool-section', done: map.sections.length > 1 },
    { text: 'Link them', command: 'tool-link', done: map.links.length > 0 },
    { text: 'Mark where the Heroes start', command: 'tool-start', done: start.length > 0 },
    { text: 'Place enemies', command: 'tool-enemy', done: enemies.length > 0 },
  ]
})
</script>

<template>
  <SelectionForm>
    <template #palette><EnemyPalette v-if="editor.toolId === 'enemy'" /></template>
    <template #several><MissionParts /></template>
    <template #wall><CommandButton command="suggest-targets" /></template>
    <SightPanel v-if="sight.isShown" />
    <LevelOverview
      v-else-if="editor.toolId !== 'enemy'"
      :steps
      next="Click a section, a link or an enemy to change it, or right-click it for an exit, a lock, an ambush and more. The Mission tab has the objective, the round limit, tasks and events."
    >
      <CommandButton
        command="suggest-targets"
        label="Suggest targets from the walls"
        class="quiet line"
      />
    </LevelOverview>
  </SelectionForm>
</template>
