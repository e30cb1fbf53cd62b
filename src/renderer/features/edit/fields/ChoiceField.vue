<script setup lang="ts">
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import type { Options } from '@renderer/ui/options'
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'

/** `usual` is what the level means by leaving the field out. */
const props = defineProps<{ path: Path; label: string; options: Options; usual?: string }>()
const value = useBinding<string>(props)
</script>

<template>
  <ChoiceInput
    :label
    :data-path="path"
    :options
    :value="value ?? usual ?? ''"
    @update:value="(next) => (value = next === usual ? undefined : next)"
  />
</template>
