<script setup lang="ts">
import { TriangleAlert, Type, X } from '@lucide/vue'
import { fontWarnings } from '@shared/print/export'
import { computedAsync } from '@vueuse/core'
import { usePrint } from './print'

const print = usePrint()
const ofFonts = computedAsync(() => fontWarnings(print.printout.pages, print.font?.bytes), [])
</script>

<template>
  <p v-for="warning in [...print.printout.warnings, ...ofFonts]" :key="warning" class="warning row">
    <TriangleAlert class="caution" /> <span class="grow">{{ warning }}</span>
  </p>
  <button v-if="print.printout.isMapTooSmall" @click="print.options.arrangement = 'table'">
    Print it at table size
  </button>
  <button v-if="ofFonts.length > 0" @click="print.chooseFont"><Type /> Choose a font file…</button>
  <p v-if="print.font" class="row">
    <span class="grow">Extra font: {{ print.font.name }}</span>
    <button class="icon quiet" aria-label="Remove the extra font" @click="print.font = undefined">
      <X />
    </button>
  </p>
</template>

<style scoped>
.warning {
  align-items: flex-start;
}
</style>
