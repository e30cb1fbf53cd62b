<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckInput from '@renderer/ui/CheckInput.vue'
import type { Path } from '@shared/format/path'
import { USUAL_TARGETS } from '@shared/games/escape/model/presets'
import { computed } from 'vue'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'
import TargetField from './TargetField.vue'

const props = defineProps<{ path: Path }>()
const [droid, at] = useEntry<{ repair?: number }>(props)
const isBroken = computed(() => droid.value.repair !== undefined)

const setBroken = (broken: boolean) =>
  changeField('Change the droid', at('repair'), broken ? USUAL_TARGETS.repair : undefined)
</script>

<template>
  <SpaceField :path />
  <p class="soft">{{ TIPS.droid }}</p>
  <CheckInput label="It starts broken" :value="isBroken" @update:value="setBroken" />
  <TargetField v-if="isBroken" :path="at('repair')" label="Number to beat, to repair it" />
</template>
