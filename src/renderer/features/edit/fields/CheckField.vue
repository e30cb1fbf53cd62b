<script setup lang="ts">
import CheckInput from '@renderer/ui/CheckInput.vue'
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'

/** `usual` is what the level means by leaving the field out. */
const props = defineProps<{ path: Path; label: string; usual?: boolean }>()
const value = useBinding<boolean>(props)
</script>

<template>
  <CheckInput
    :label
    :data-path="path"
    :value="value ?? usual"
    @update:value="(next) => (value = next === usual ? undefined : next)"
  />
</template>
