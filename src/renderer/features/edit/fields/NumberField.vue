<script setup lang="ts">
import NumberInput from '@renderer/ui/NumberInput.vue'
import type { Range } from '@shared/base/limits'
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'

const props = defineProps<{ path: Path; label: string; range: Range }>()
const value = useBinding<number>(props)
</script>

<template>
  <NumberInput :label="label" :range="range" :value="value" :take="(next) => (value = next)" />
</template>
