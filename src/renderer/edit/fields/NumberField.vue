<script setup lang="ts">
import type { Range } from '@shared/level/limits'
import type { Path } from '@shared/level/path'
import { useBinding } from './binding'
import NumberInput from './NumberInput.vue'

const props = defineProps<{ path: Path; label: string; range: Range }>()
const value = useBinding<number>(props)
</script>

<template>
  <NumberInput :label="label" :range="range" :value="value" :take="(next) => (value = next)" />
</template>
