<script setup lang="ts">
// The modes that show the map share one canvas, so it stays in place between them.
import { computed } from 'vue'
import { ANALYSE_TOOLS } from '../analyse/analyse-commands'
import { analyseSurface } from '../analyse/analyse-surface'
import AnalysePanel from '../analyse/AnalysePanel.vue'
import HeatBar from '../analyse/HeatBar.vue'
import LiveRate from '../analyse/LiveRate.vue'
import CanvasMenu from '../canvas/CanvasMenu.vue'
import MapCanvas from '../canvas/MapCanvas.vue'
import ZoomControls from '../canvas/ZoomControls.vue'
import { editing } from '../edit/editing'
import EditLayer from '../edit/EditLayer.vue'
import EditPanel from '../edit/EditPanel.vue'
import { editSurface } from '../edit/edit-surface'
import ProblemCount from '../edit/ProblemCount.vue'
import ProblemList from '../edit/ProblemList.vue'
import { playTools } from '../play/designer-commands'
import { DESIGNER_PARTS } from '../play/designer-parts'
import { playMode } from '../play/play-mode'
import NoticeArea from './NoticeArea.vue'
import ToolBar from './ToolBar.vue'
import { useWindow } from './window'

const view = useWindow()
const MODES = {
  edit: {
    surface: editSurface(),
    get tools() {
      return Object.entries(editing().tools).map(([id, { label }]) => ({ id: `tool-${id}`, label }))
    },
    layer: EditLayer,
    panel: EditPanel,
  },
  analyse: { surface: analyseSurface(), tools: ANALYSE_TOOLS, layer: HeatBar, panel: AnalysePanel },
}
const playing = playMode(DESIGNER_PARTS)
const mode = computed(() => {
  if (view.mode === 'play') return { ...playing.value, tools: playTools() }
  return view.mode === 'analyse' ? MODES.analyse : MODES.edit
})
</script>

<template>
  <main class="workspace">
    <ToolBar :tools="mode.tools" />
    <div class="middle">
      <div class="stage">
        <CanvasMenu :surface="mode.surface"><MapCanvas :surface="mode.surface" /></CanvasMenu>
        <component :is="mode.layer" />
        <ZoomControls />
        <NoticeArea />
      </div>
      <component :is="mode.dock" v-if="'dock' in mode && mode.dock" />
      <ProblemList />
    </div>
    <component :is="mode.panel" class="side-panel" />
  </main>
  <footer class="status-line row">
    <p class="grow clipped soft" data-hint>{{ mode.surface.hint() }}</p>
    <LiveRate v-if="view.mode === 'edit'" />
    <ProblemCount />
  </footer>
</template>

<style scoped>
.middle {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.stage {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
}

.status-line {
  --control: 1.6rem;
  padding: 0.15rem 0.4rem 0.15rem 0.9rem;
  border-top: 1px solid var(--line);
}
</style>
