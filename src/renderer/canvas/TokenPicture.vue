<script setup lang="ts">
// A creature as the map shows it, to stand beside its name. Set `--token` for another size.
import { usePreferences } from '@renderer/state/preferences'
import { around, ORIGIN } from '@shared/base/geometry'
import { SPACE } from '@shared/drawing/card'
import { drawToken, type Token } from '@shared/drawing/token'
import { computed } from 'vue'
import StillCanvas from './StillCanvas.vue'

const AREA = around(ORIGIN, SPACE - 1.4)

const props = defineProps<{ token: Token }>()
const preferences = usePreferences()
/** It is painted again only if it looks different. A number or a badge would be too small to read. */
const shown = computed<Token>((before) => {
  const { side, portrait, proportion, colour, label } = props.token
  const now = { side, portrait, proportion, colour, label: portrait ? '' : label }
  const keys = Object.keys(now) as (keyof typeof now)[]
  return before && keys.every((key) => before[key] === now[key]) ? before : now
})
const shapes = computed(() => drawToken(shown.value, ORIGIN).shapes)
</script>

<template>
  <StillCanvas
    class="token"
    aria-hidden="true"
    :shapes
    :area="AREA"
    :palette="preferences.palette"
  />
</template>

<style scoped>
.token {
  flex: none;
  width: var(--token, 1.75rem);
  height: var(--token, 1.75rem);
}
</style>
