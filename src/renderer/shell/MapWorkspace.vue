<script setup lang="ts">
// The modes that show the map share one canvas, so it stays in place between them.
import { computed } from 'vue'
import { ANALYSE_TOOLS } from '../analyse/analyse-commands'
import { analyseSurface } from '../analyse/analyse-surface'
import AnalysePanel from '../analyse/AnalysePanel.vue'
import { useAnalysis } from '../analyse/analysis'
import HeatBar from '../analyse/HeatBar.vue'
import HeatLegend from '../analyse/HeatLegend.vue'
import LiveRate from '../analyse/LiveRate.vue'
import CanvasMenu from '../canvas/CanvasMenu.vue'
import MapCanvas from '../canvas/MapCanvas.vue'
import { editing } from '../edit/editing'
import EditLayer from '../edit/EditLayer.vue'
import EditPanel from '../edit/EditPanel.vue'
import { editSurface } from '../edit/edit-surface'
import ProblemCount from '../edit/ProblemCount.vue'
import ProblemList from '../edit/ProblemList.vue'
import { playTools } from '../play/designer-commands'
import { DESIGNER_PARTS } from '../play/designer-parts'
import { playMode } from '../play/play-mode'
import CommandButton from './CommandButton.vue'
import MapFrame from './MapFrame.vue'
import ToolBar from './ToolBar.vue'
import { useWindow } from './window'

const [analysis, view] = [useAnalysis(), useWindow()]
const MODES = {
  edit: {
    surface: editSurface(),
    get tools() {
      return Object.entries(editing().tools).map(([id, { label }]) => ({ id: `tool-${id}`, label }))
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
      return analysis.tally && HeatLegend
    },
  },
}
const playing = playMode(DESIGNER_PARTS)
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
