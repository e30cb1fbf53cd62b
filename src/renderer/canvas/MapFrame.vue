<script setup lang="ts">
// The map, the side panel and the status line: the same for the designer and the playtester.
import { useKeyboard } from '@renderer/state/keyboard'
import { useWindow } from '@renderer/state/window'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import { useActiveElement } from '@vueuse/core'
import { computed, type Component } from 'vue'
import type { Surface } from './surface'
import ZoomControls from './ZoomControls.vue'

interface MapMode {
  surface: Surface
  /** What floats over the map. */
  layer: Component
  panel: Component
  /** What stands below the map. */
  dock?: Component
  /** Stands in the status line, in place of the surface's hint. */
  legend?: Component
  /** The hint for someone who is on the map with no pointer. */
  keysHint?: string
}

const props = defineProps<{ mode: MapMode }>()
const [keyboard, view, focused] = [useKeyboard(), useWindow(), useActiveElement()]

/** Keys bring up no tooltip, so the status line gives it. */
const tip = computed(() => {
  if (!keyboard.isInUse) return undefined
  return focused.value?.matches('.map-canvas') ? props.mode.keysHint : focused.value?.title
})
</script>

<template>
  <main class="workspace">
    <slot name="tools" />
    <div class="middle">
      <div class="stage">
        <slot name="canvas" />
        <component :is="mode.layer" />
        <NoticeArea />
      </div>
      <component :is="mode.dock" v-if="mode.dock" />
      <slot name="below" />
    </div>
    <component :is="mode.panel" v-show="view.showsPanel" class="side-panel" />
  </main>
  <footer class="status-line row">
    <ZoomControls />
    <component :is="mode.legend" v-if="mode.legend && !tip" class="grow" />
    <p v-else class="grow soft hint" data-hint>
      {{ tip || mode.surface.hint()
      }}<template v-if="!view.showsPanel"> F4 shows the side panel.</template>
    </p>
    <slot name="status" />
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

.stage:not(:has(.cards .floating)) > .notices {
  bottom: calc(var(--inset) - 0.3rem);
}

/* A fixed height keeps the map still when the hint changes. */
.status-line {
  --control: 1.7rem;
  flex: none;
  height: 2.15rem;
  padding-inline: 0.4rem;
  border-top: 1px solid var(--line);
  line-height: 1.15;
}

.status-line :deep(button) {
  flex: none;
}

.hint {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@container window (width < 52rem) {
  .status-line {
    --small: 0.75rem;
    --control: 1.5rem;
    height: 1.8rem;
    gap: 0.25rem;
    padding-inline: 0.2rem;
    font-size: var(--small);
    line-height: 1.17;
  }

  .status-line :deep(button:not(.icon)) {
    gap: 0.2rem;
    padding-inline: 0.2rem;
  }
}
</style>
