<script setup lang="ts">
import { setField } from '@shared/level/edits'
import { LIMITS } from '@shared/level/limits'
import type { Path } from '@shared/level/path'
import { percent } from '@shared/text'
import { computed } from 'vue'
import CommandButton from '../../shell/CommandButton.vue'
import { useDocument } from '../../shell/document'
import NumberField from '../fields/NumberField.vue'
import PlaceFields from '../fields/PlaceFields.vue'

const props = defineProps<{ path: Path }>()
const doc = useDocument()
const opacity = computed(() => doc.shown.map.background?.opacity ?? 1)
const faded = ({ target }: Event) =>
  setField(doc.level, [...props.path, 'opacity'], (target as HTMLInputElement).valueAsNumber)
</script>

<template>
  <label class="field">
    <span class="field-label">Strength: {{ percent(opacity) }}</span>
    <input
      type="range"
      min="0"
      max="1"
      step="0.05"
      :value="opacity"
      @input="doc.preview = faded($event)"
      @change="doc.edit('Fade the background', () => faded($event))"
      @blur="doc.preview = undefined"
    />
  </label>
  <NumberField
    :path="[...path, 'width']"
    label="Width, in mm"
    :range="{ min: 1, max: 2 * LIMITS.coordinate }"
    decimal
  />
  <PlaceFields :path="path" />
  <CommandButton command="background" label="Replace the picture…" />
</template>
