<script setup lang="ts">
// The modes that show the map share one canvas, so it stays in place between them.
import CanvasMenu from '@renderer/canvas/CanvasMenu.vue'
import MapCanvas from '@renderer/canvas/MapCanvas.vue'
import MapFrame from '@renderer/canvas/MapFrame.vue'
import { ANALYSE_TOOLS } from '@renderer/features/analyse/analyse-commands'
import { analyseSurface } from '@renderer/features/analyse/analyse-surface'
import { useHeat } from '@renderer/features/analyse/heat'
import AnalysePanel from '@renderer/features/analyse/panels/AnalysePanel.vue'
import HeatBar from '@renderer/features/analyse/panels/HeatBar.vue'
import HeatLegend from '@renderer/features/analyse/panels/HeatLegend.vue'
import LiveRate from '@renderer/features/analyse/panels/LiveRate.vue'
import { editSurface, keysHint } from '@renderer/features/edit/edit-surface'
import { editing } from '@renderer/features/edit/editing'
import { useEditor } from '@renderer/features/edit/editor'
import EditLayer from '@renderer/features/edit/panels/EditLayer.vue'
import EditPanel from '@renderer/features/edit/panels/EditPanel.vue'
import ProblemCount from '@renderer/features/edit/panels/ProblemCount.vue'
import ProblemList from '@renderer/features/edit/panels/ProblemList.vue'
import { playTools } from '@renderer/features/play/designer-commands'
import { playMode } from '@renderer/features/play/part'
import { useWindow } from '@renderer/state/window'
import CommandButton from '@renderer/ui/CommandButton.vue'
import ToolBar from '@renderer/ui/ToolBar.vue'
import { computed } from 'vue'

const [heat, view] = [useHeat(), useWindow()]
const MODES = {
  edit: {
    surface: editSurface(),
    get tools() {
      const [{ tools }, { toolId }] = [editing(), useEditor()]
      const pressed = tools[toolId]?.under ?? toolId
      return Object.entries(tools)
        .filter(([, { under }]) => !under)
        .map(([id, { label }]) => ({ id: `tool-${id}`, label, 'aria-pressed': id === pressed }))
    },
    get keysHint() {
      return keysHint()
    },
    layer: EditLayer,
    panel: EditPanel,
  },
  analyse: {
    surface: analyseSurface(),
    tools: ANALYSE_TOOLS,
    layer: HeatBar,
    panel: AnalysePanel,
    get legend() {
      return heat.isReady ? HeatLegend : undefined
    },
  },
}
const playing = playMode()
const mode = computed(() => {
  if (view.mode === 'play') return { ...playing.value, tools: playTools() }
  return view.mode === 'analyse' ? MODES.analyse : MODES.edit
})
</script>

<template>
  <MapFrame :mode>
    <template #tools><ToolBar :key="view.mode" :tools="mode.tools" /></template>
    <template #canvas>
      <CanvasMenu :surface="mode.surface"><MapCanvas :surface="mode.surface" /></CanvasMenu>
    </template>
    <template #below><ProblemList /></template>
    <template #status>
      <LiveRate v-if="view.mode === 'edit'" />
      <ProblemCount />
      <CommandButton command="wide-map" icon-only />
    </template>
  </MapFrame>
</template>
