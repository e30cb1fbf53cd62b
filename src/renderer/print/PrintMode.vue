<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { PALETTES } from '@shared/drawing/palette'
import { PAPERS, type Paper } from '@shared/sheet/paper'
import { counted } from '@shared/text'
import StillCanvas from '../canvas/StillCanvas.vue'
import ChoiceInput from '../edit/fields/ChoiceInput.vue'
import CommandButton from '../shell/CommandButton.vue'
import NoticeArea from '../shell/NoticeArea.vue'
import { usePrint } from './print'

const MOST_SHOWN = 12

const print = usePrint()
const papers = Object.entries(PAPERS).map(([paper, { name }]) => [paper, name] as const)
</script>

<template>
  <main class="workspace">
    <div class="desk">
      <div class="pages" role="group" aria-label="Pages" tabindex="0">
        <p v-if="print.printout.fault">{{ print.printout.fault }}</p>
        <StillCanvas
          v-for="({ width, height, shapes }, index) in print.printout.pages.slice(0, MOST_SHOWN)"
          :key="index"
          class="page"
          role="img"
          :aria-label="`Page ${index + 1}`"
          :style="{ aspectRatio: width / height, maxWidth: width > height ? '64rem' : '46rem' }"
          :shapes="shapes"
          :area="{ x: 0, y: 0, width, height }"
          :palette="PALETTES.print"
        />
        <p v-if="print.printout.pages.length > MOST_SHOWN">
          The PDF has {{ counted(print.printout.pages.length - MOST_SHOWN, 'more page') }}.
        </p>
      </div>
      <NoticeArea />
    </div>
    <aside class="side-panel" aria-label="Print options">
      <div class="panel-body stack">
        <h2>Map sheet</h2>
        <p class="soft">
          The map on top, with the enemies, their tactics and the objective below it.
        </p>
        <ChoiceInput
          label="Paper"
          :value="print.paper"
          :options="papers"
          @choose="print.paper = $event as Paper"
        />
        <p v-for="warning in print.printout.warnings" :key="warning" class="row">
          <TriangleAlert class="caution" /> {{ warning }}
        </p>
        <CommandButton command="export-pdf" class="primary" />
        <p v-if="!print.printout.fault" class="soft">
          {{ counted(print.printout.pages.length, 'page') }}.
        </p>
      </div>
    </aside>
  </main>
</template>

<style scoped>
.desk {
  position: relative;
  flex: 1;
  min-width: 0;
  background: var(--surface-hover);
}

.pages {
  position: absolute;
  inset: 0;
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 1.5rem;
  padding: 1.5rem;
  overflow-y: auto;
  outline-offset: -2px;
}

.page {
  width: 100%;
  background: #ffffff;
  box-shadow: var(--shadow);
}
</style>
