<script setup lang="ts">
import NumberField from './NumberField.vue'
import TextField from './TextField.vue'

/** For a game in which every level has a number. */
defineProps<{ numberLabel?: string }>()
</script>

<template>
  <TextField :path="['title']" label="Title" required />
  <div class="columns bottoms">
    <TextField :path="['author']" label="Author" class="wide" />
    <NumberField
      :path="['number']"
      :label="numberLabel ?? 'Level number'"
      :when-empty="numberLabel ? undefined : 'None'"
    />
  </div>
</template>
