<script setup lang="ts">
import { setField } from '@shared/level/edits'
import type { Path } from '@shared/level/path'
import { USUAL_TARGETS } from '@shared/rulesets/escape/presets'
import { computed } from 'vue'
import CheckInput from '../../../../edit/fields/CheckInput.vue'
import { useEscape } from '../../document'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'
import TargetField from './TargetField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const isBroken = computed(() => doc.level.droids[props.path[1] as number].repair !== undefined)
const setBroken = (broken: boolean) =>
  doc.edit('Change the droid', (level) =>
    setField(level, [...props.path, 'repair'], broken ? USUAL_TARGETS.repair : undefined),
  )
</script>

<template>
  <SpaceField :path="path" />
  <p class="soft">{{ TIPS.droid }}</p>
  <CheckInput label="It starts broken" :value="isBroken" @choose="setBroken" />
  <TargetField v-if="isBroken" :path="[...path, 'repair']" label="Number to beat, to repair it" />
</template>
