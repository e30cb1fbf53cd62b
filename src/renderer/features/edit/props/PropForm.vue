<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { asOptions } from '@renderer/ui/options'
import { RANGES } from '@shared/base/limits'
import { capitalised } from '@shared/base/text'
import { keepsShape, sizeOf } from '@shared/drawing/props/draw-prop'
import { setField } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import { PROP_KINDS } from '@shared/map/prop-kinds'
import type { Prop } from '@shared/map/schema'
import { computed } from 'vue'
import ChoiceField from '../fields/ChoiceField.vue'
import PlaceFields from '../fields/PlaceFields.vue'
import { changedProp } from './prop-commands'

const KINDS = asOptions(PROP_KINDS.toSorted(), capitalised)

const props = defineProps<{ path: Path }>()
const doc = useDocument()
const prop = computed(() => valueAt(doc.level, props.path) as Prop)

const taking = (key: 'width' | 'height' | 'rotation') => (value: number | undefined) =>
  doc.edit('Resize or turn prop', (level) =>
    setField(level, props.path, changedProp(prop.value, { [key]: value })),
  )
</script>

<template>
  <ChoiceField v-if="prop.kind" :path="[...path, 'kind']" label="Kind of prop" :options="KINDS" />
  <div class="columns">
    <NumberInput
      label="Width, in mm"
      decimal
      :range="RANGES.propSize"
      :value="sizeOf(prop).width"
      :take="taking('width')"
    />
    <NumberInput
      v-if="!keepsShape(prop)"
      label="Depth, in mm"
      decimal
      :range="RANGES.propSize"
      :value="sizeOf(prop).height"
      :take="taking('height')"
    />
    <NumberInput
      label="Angle, in °"
      :range="RANGES.angle"
      :value="prop.rotation ?? 0"
      :take="taking('rotation')"
    />
  </div>
  <PlaceFields :path />
</template>
