<script setup lang="ts">
// An item as the board shows it.
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import { usePreferences } from '@renderer/state/preferences'
import { around } from '@shared/base/geometry'
import { CHIP, CHIPS, drawChip } from '@shared/games/escape/drawing/signs'
import type { ItemKind } from '@shared/games/escape/model/schema'

const CENTRE = { x: 0, y: 0 }

defineProps<{ kind: ItemKind }>()
const preferences = usePreferences()
</script>

<template>
  <StillCanvas
    class="sign"
    role="img"
    :aria-label="CHIPS[kind].name"
    :title="CHIPS[kind].name"
    :shapes="drawChip({ kind }, CENTRE).shapes"
    :area="around(CENTRE, CHIP + 1, CHIP + 1)"
    :palette="preferences.palette"
  />
</template>

<style scoped>
.sign {
  flex: none;
  width: 1.6rem;
  height: 1.6rem;
}
</style>
