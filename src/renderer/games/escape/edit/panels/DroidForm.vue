<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import CheckInput from '@renderer/ui/CheckInput.vue'
import type { Path } from '@shared/format/path'
import { USUAL_TARGETS } from '@shared/games/escape/model/presets'
import { computed } from 'vue'
import { useEscape } from '../../document'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'
import TargetField from './TargetField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const isBroken = computed(() => doc.level.droids[props.path[1] as number].repair !== undefined)
const setBroken = (broken: boolean) =>
  changeField(
    'Change the droid',
    [...props.path, 'repair'],
    broken ? USUAL_TARGETS.repair : undefined,
  )
</script>

<template>
  <SpaceField :path="path" />
  <p class="soft">{{ TIPS.droid }}</p>
  <CheckInput label="It starts broken" :value="isBroken" @update:value="setBroken" />
  <TargetField v-if="isBroken" :path="[...path, 'repair']" label="Number to beat, to repair it" />
</template>
