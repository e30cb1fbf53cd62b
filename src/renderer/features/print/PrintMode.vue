<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import { computed, ref, watch } from 'vue'
import PagePreview from './PagePreview.vue'
import { usePrint } from './print'
import PrintPanel from './PrintPanel.vue'

/** How much of the desk's width the widest page takes. */
const SHARES = [0.23, 0.315, 0.485, 0.75, 1, 1.5]

const print = usePrint()
const pages = computed(() => print.printout.pages)
const widest = computed(() => Math.max(...pages.value.map(({ width }) => width)))
const suited = computed(() => {
  const { length, 0: first } = pages.value
  if (length === 1) return first.width > first.height ? 4 : 3
  return length > 4 ? 1 : 2
})
const zoom = ref(0)
watch(suited, () => (zoom.value = suited.value), { immediate: true })
</script>

<template>
  <main class="workspace">
    <div class="desk">
      <div class="pages" role="group" aria-label="Pages" tabindex="0" data-region>
        <p v-if="print.printout.fault">{{ print.printout.fault }}</p>
        <PagePreview
          v-for="(page, index) in pages"
          :key="index"
          :style="{ width: `${(100 * SHARES[zoom] * page.width) / widest}%` }"
          :page
          :number="index + 1"
          :palette="print.palette"
        />
      </div>
      <div class="zoom floating row">
        <IconButton :icon="ZoomOut" label="Smaller pages" :disabled="zoom === 0" @click="zoom--" />
        <IconButton
          :icon="ZoomIn"
          label="Larger pages"
          :disabled="zoom === SHARES.length - 1"
          @click="zoom++"
        />
      </div>
      <NoticeArea />
    </div>
    <PrintPanel />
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
  display: flex;
  flex-wrap: wrap;
  align-content: flex-start;
  align-items: center;
  /* Centring a page that is wider than the desk would put its left edge out of reach. */
  justify-content: space-evenly;
  gap: 1.2rem 2%;
  padding: calc(var(--inset) + 0.3rem);
  padding-bottom: 3.5rem;
  overflow: auto;
  outline-offset: calc(-1 * var(--focus-width));
}

.zoom {
  position: absolute;
  bottom: 0.6rem;
  left: 0.6rem;
  gap: 0;
  padding: 0.1rem;
}
</style>
