<script setup lang="ts">
import { useEditor } from '@renderer/features/edit/editor'
import LevelOverview from '@renderer/features/edit/panels/LevelOverview.vue'
import SelectionForm from '@renderer/features/edit/panels/SelectionForm.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { LANDMARK_IDS } from '@shared/games/escape/drawing/map'
import { computed } from 'vue'
import { useEscape } from '../../document'
import { STOCK, type Shelf } from '../stock'
import StockPalette from './StockPalette.vue'

const [doc, editor] = [useEscape(), useEditor()]
const shelf = computed(() => (editor.toolId in STOCK ? (editor.toolId as Shelf) : undefined))

const hasWalls = computed(() => !!doc.level.map.walls?.length)

const steps = computed(() => {
  const { map, hangarDoor, enemies, items } = doc.level
  const isMarked = LANDMARK_IDS.every((it) => doc.level[it])
  return [
    { text: 'Lay corridors', command: 'tool-section', done: map.links.length > 0 },
    { text: 'Mark the start, control room and ship', command: 'tool-landmark', done: isMarked },
    { text: 'Put the hangar door before the ship', command: 'tool-door', done: !!hangarDoor },
    { text: 'Place enemies', command: 'tool-enemy', done: enemies.length > 0 },
    { text: 'Place weapons and a medical droid', command: 'tool-item', done: items.length > 0 },
    { text: 'Put walls round every corridor', command: 'map-wall-in', done: hasWalls.value },
  ]
})
</script>

<template>
  <SelectionForm>
    <template #palette><StockPalette v-if="shelf" :key="shelf" :shelf /></template>
    <template #wall
      ><p class="soft">An enemy cannot see through a wall. Drag a corner to move it.</p></template
    >
    <LevelOverview v-if="!shelf" :steps next="Click a space, a link or a piece to change it.">
      <CommandButton
        v-if="hasWalls"
        command="map-wall-in"
        label="Wall in new corridors"
        class="quiet line"
      />
      <CommandButton
        command="tool-wall"
        label="Draw a wall, to block an enemy’s view"
        class="quiet line"
      />
    </LevelOverview>
  </SelectionForm>
</template>
