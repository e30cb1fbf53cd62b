<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { percent } from '@shared/base/text'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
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
  <NumberField :path="[...path, 'width']" label="Width, in mm" />
  <PlaceFields :path />
  <CommandButton command="background" label="Replace the picture…" />
</template>
