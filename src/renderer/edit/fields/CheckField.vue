<script setup lang="ts">
import type { Path } from '@shared/level/path'
import { useBinding } from './binding'
import CheckInput from './CheckInput.vue'

/** `usual` is what the level means by leaving the field out. */
const props = defineProps<{ path: Path; label: string; usual?: boolean }>()
const value = useBinding<boolean>(props)
</script>

<template>
  <CheckInput
    :label="label"
    :value="value ?? usual"
    @choose="(next) => (value = next === usual ? undefined : next)"
  />
</template>
