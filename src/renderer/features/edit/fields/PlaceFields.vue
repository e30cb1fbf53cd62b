<script setup lang="ts">
import { RANGES } from '@shared/base/limits'
import type { Path } from '@shared/format/path'
import NumberField from './NumberField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <div class="columns">
    <NumberField :path="[...path, 'x']" label="Across, in mm" :range="RANGES.coordinate" decimal />
    <NumberField :path="[...path, 'y']" label="Down, in mm" :range="RANGES.coordinate" decimal />
  </div>
</template>
