<script setup lang="ts">
import { EditError } from '@shared/level/edits'
import type { Range } from '@shared/level/limits'
import { formatCount } from '@shared/text'
import TextInput from './TextInput.vue'

const props = defineProps<{
  label: string
  value: number | undefined
  range: Range
  take: (value: number | undefined) => void
  /** What an empty box means. Without this, it may not be empty. */
  whenEmpty?: string
  decimal?: boolean
}>()

function takeText(text: string) {
  if (text === '' && props.whenEmpty !== undefined) return props.take(undefined)
  const { min, max } = props.range
  const value = text === '' ? NaN : Number(text) + 0
  if (value >= min && value <= max && (props.decimal || Number.isInteger(value)))
    return props.take(value)
  throw new EditError(
    `Use a ${props.decimal ? '' : 'whole '}number from ${formatCount(min)} to ${formatCount(max)}.`,
  )
}
</script>

<template>
  <TextInput
    type="number"
    :label="label"
    :value="String(value ?? '')"
    :take="takeText"
    :min="range.min"
    :max="range.max"
    :step="decimal ? 'any' : 1"
    :placeholder="whenEmpty"
    :title="`${formatCount(range.min)} to ${formatCount(range.max)}`"
  />
</template>
