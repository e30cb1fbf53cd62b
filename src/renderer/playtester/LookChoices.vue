<script setup lang="ts">
import ChoiceInput from '../edit/fields/ChoiceInput.vue'
import { SCALES, usePreferences, type Theme } from '../shell/preferences'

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
