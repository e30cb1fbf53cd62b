<script setup lang="ts">
// Several numbers of the entry at `path`. Each field is its key, label and range, and what an empty box means.
import type { Range } from '@shared/base/limits'
import type { Path } from '@shared/format/path'
import NumberField from './NumberField.vue'

defineOptions({ inheritAttrs: false })
defineProps<{
  path: Path
  fields: readonly (readonly [key: string, label: string, range: Range, whenEmpty?: string])[]
}>()
</script>

<template>
  <NumberField
    v-for="[key, label, range, whenEmpty] in fields"
    :key
    v-bind="$attrs"
    :path="[...path, key]"
    :label
    :range
    :when-empty
  />
</template>
