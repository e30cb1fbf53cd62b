<script setup lang="ts">
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'
import SectionsInput from './SectionsInput.vue'

/** An `optional` list is left out of the level when it is empty. */
const props = defineProps<{
  path: Path
  label: string
  shape?: 'one' | 'route'
  optional?: boolean
}>()
const value = useBinding<string | string[]>(props)

function take(ids: string[]) {
  if (props.shape === 'one') value.value = ids[0]
  else value.value = props.optional ? unlessEmpty(ids) : ids
}
</script>

<template>
  <SectionsInput :label :shape :value="[value ?? []].flat()" :take :data-path="path" />
</template>
