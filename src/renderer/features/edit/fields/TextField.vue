<script setup lang="ts">
import TextInput from '@renderer/ui/TextInput.vue'
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'

/** Unless it is `required`, an empty text is left out of the level. */
const props = defineProps<{ path: Path; label: string; required?: boolean }>()
const value = useBinding<string>(props)
const take = (text: string) => (value.value = props.required || text.trim() ? text : undefined)
</script>

<template>
  <TextInput :label :value="value ?? ''" :take :path />
</template>
