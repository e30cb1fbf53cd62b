<script setup lang="ts">
import { SCALES, usePreferences, type Theme } from '@renderer/state/preferences'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'

const COLOURS: Record<Theme, string> = {
  system: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  contrast: 'High contrast',
}

const preferences = usePreferences()
const sizes = SCALES.map((scale) => [`${scale}`, `${scale * 100}%`] as const)
</script>

<template>
  <div class="row wrap">
    <ChoiceInput
      label="Colours"
      :value="preferences.theme"
      :options="COLOURS"
      @choose="preferences.theme = $event as Theme"
    />
    <ChoiceInput
      label="Text size"
      :value="`${preferences.scale}`"
      :options="sizes"
      @choose="preferences.scale = Number($event)"
    />
  </div>
</template>
