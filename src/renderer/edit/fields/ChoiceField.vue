<script setup lang="ts">
import type { Path } from '@shared/level/path'
import { useBinding, type Options } from './binding'
import ChoiceInput from './ChoiceInput.vue'

/** `usual` is what the level means by leaving the field out. */
const props = defineProps<{ path: Path; label: string; options: Options; usual?: string }>()
const value = useBinding<string>(props)
</script>

<template>
  <ChoiceInput
    :label="label"
    :options="options"
    :value="value ?? usual ?? ''"
    @choose="(next) => (value = next === usual ? undefined : next)"
  />
</template>
