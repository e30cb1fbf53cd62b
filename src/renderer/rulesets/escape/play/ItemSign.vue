<script setup lang="ts">
// An item as the board shows it.
import { around } from '@shared/map/geometry'
import type { ItemKind } from '@shared/rulesets/escape/schema'
import { CHIP, CHIPS, drawChip } from '@shared/rulesets/escape/signs'
import StillCanvas from '../../../canvas/StillCanvas.vue'
import { usePreferences } from '../../../shell/preferences'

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
