<script setup lang="ts">
import type { Path } from '@shared/format/path'
import NumberField from './NumberField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <div class="columns">
    <NumberField :path="[...path, 'x']" label="Across, in mm" />
    <NumberField :path="[...path, 'y']" label="Down, in mm" />
  </div>
</template>
