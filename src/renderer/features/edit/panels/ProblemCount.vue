<script setup lang="ts">
import { CircleAlert, CircleCheck, TriangleAlert } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import { counted } from '@shared/base/text'
import { computed } from 'vue'
import { usePanel } from '../panel'
import { useProblems } from '../problems'

const [doc, panel, problems] = [useDocument(), usePanel(), useProblems()]
/** What an empty map lacks is no mistake of the designer's. */
const isBlank = computed(() => doc.level.map.sections.length === 0)
const errors = computed(() => problems.list.filter(({ severity }) => severity === 'error').length)
const warnings = computed(() => problems.list.length - errors.value)
</script>

<template>
  <button
    class="quiet"
    title="Problems (F8)"
    data-problems
    :aria-expanded="panel.showsProblems"
    @click="panel.showsProblems = !panel.showsProblems"
  >
    <span v-if="isBlank" class="soft">Not playable yet</span>
    <template v-else>
      <template v-if="errors > 0"
        ><CircleAlert class="danger" /> {{ counted(errors, 'error') }}</template
      >
      <template v-if="warnings > 0"
        ><TriangleAlert class="caution" /> {{ counted(warnings, 'warning') }}</template
      >
      <span v-if="!problems.isOfThisLevel" class="soft">Checking…</span>
      <template v-else-if="errors + warnings === 0"
        ><CircleCheck class="good" /> <span class="wordy">No problems</span></template
      >
    </template>
  </button>
</template>

<style scoped>
/* The hint needs the room. */
@container window (width < 52rem) {
  .wordy {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
}
</style>
