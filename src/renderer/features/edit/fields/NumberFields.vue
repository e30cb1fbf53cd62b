<script setup lang="ts">
// Several numbers of the entry at `path`. Each field is its key and label, and what an empty box means.
import type { Path } from '@shared/format/path'
import NumberField from './NumberField.vue'

defineOptions({ inheritAttrs: false })
defineProps<{
  path: Path
  fields: readonly (readonly [key: string, label: string, whenEmpty?: string])[]
}>()
</script>

<template>
  <NumberField
    v-for="[key, label, whenEmpty] in fields"
    :key
    v-bind="$attrs"
    :path="[...path, key]"
    :label
    :when-empty
  />
</template>
