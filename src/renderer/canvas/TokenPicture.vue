<script setup lang="ts">
// A creature as the map shows it, to stand beside its name. Set `--token` for another size.
import { usePreferences } from '@renderer/state/preferences'
import { around, ORIGIN } from '@shared/base/geometry'
import { SPACE } from '@shared/drawing/card'
import { drawFace, drawToken, type Token } from '@shared/drawing/token'
import { computed } from 'vue'
import StillCanvas from './StillCanvas.vue'

const AREA = around(ORIGIN, SPACE - 1.4)

const props = defineProps<{ token: Token }>()
const preferences = usePreferences()
/** A number or a badge would be too small to read. */
const shapes = computed(() =>
  props.token.portrait
    ? drawFace(props.token, ORIGIN)
    : drawToken({ ...props.token, badge: undefined }, ORIGIN).shapes,
)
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
