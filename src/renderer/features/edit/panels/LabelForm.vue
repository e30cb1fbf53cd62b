<script setup lang="ts">
import type { Path } from '@shared/format/path'
import PlaceFields from '../fields/PlaceFields.vue'
import TextField from '../fields/TextField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <TextField :path="[...path, 'text']" label="Text" :lines="3" required />
  <PlaceFields :path />
</template>
