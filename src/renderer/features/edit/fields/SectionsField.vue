<script setup lang="ts">
import type { Path } from '@shared/format/path'
import { useBinding } from './binding'
import SectionsInput from './SectionsInput.vue'

const props = defineProps<{ path: Path; label: string; shape?: 'one' | 'route' }>()
const value = useBinding<string | string[]>(props)
const take = (ids: string[]) => (value.value = props.shape === 'one' ? ids[0] : ids)
</script>

<template>
  <SectionsInput :label :shape :value="[value ?? []].flat()" :take />
</template>
