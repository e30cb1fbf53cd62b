<script setup lang="ts">
// It takes the numbers that the level's schema allows at `path`, unless it is given a narrower `range`.
import { useDocument } from '@renderer/state/document'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { nodeAt } from '@shared/format/coerce'
import type { Path } from '@shared/format/path'
import type { ZodNumber } from 'zod'
import { useBinding } from './binding'

/** `usual` is what the level means by leaving the field out. */
const props = defineProps<{ path: Path; label: string; usual?: number }>()
const [doc, value] = [useDocument(), useBinding<number>(props)]

function allowed() {
  const { minValue, maxValue, isInt } = nodeAt(
    doc.ruleset.levelSchema,
    doc.level,
    props.path,
  ) as ZodNumber
  return { range: { min: minValue!, max: maxValue! }, decimal: !isInt }
}
</script>

<template>
  <NumberInput
    :label
    v-bind="allowed()"
    :value
    :when-empty="usual?.toString()"
    :take="(next) => (value = next === usual ? undefined : next)"
    :data-path="path"
  />
</template>
