<script setup lang="ts">
// A text box, because a browser's number box drops a decimal comma without a word.
import { ChevronDown, ChevronUp } from '@lucide/vue'
import type { Range } from '@shared/base/limits'
import { formatCount } from '@shared/base/text'
import TextInput from './TextInput.vue'
import { readingsOf, typedNumber } from '@shared/format/typed-number'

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
  const isEmpty = text.trim() === '' && props.whenEmpty !== undefined
  props.take(isEmpty ? undefined : typedNumber(text, props.range, props.decimal))
}

/** Types the next number up or down. */
function step({ target }: Event, by: number) {
  const box = (target as Element).closest('.field')!.querySelector('input')!
  const readings = readingsOf(box.value, props.decimal)
  const next = (readings.length === 1 ? readings[0] : (props.value ?? 0)) + by
  const rounded = Number(next.toFixed(props.decimal ? 6 : 0))
  box.focus()
  box.value = String(Math.max(props.range.min, Math.min(props.range.max, rounded)))
  for (const name of ['input', 'change']) box.dispatchEvent(new Event(name))
}
</script>

<template>
  <TextInput
    role="spinbutton"
    :label
    :value="String(value ?? '')"
    :take="takeText"
    :aria-valuenow="value"
    :aria-valuemin="range.min"
    :aria-valuemax="range.max"
    :placeholder="whenEmpty"
    :title="`${formatCount(range.min)} to ${formatCount(range.max)}`"
    @keydown.up.exact.prevent="step($event, 1)"
    @keydown.down.exact.prevent="step($event, -1)"
  >
    <span class="steppers" aria-hidden="true" data-repeats @mousedown.prevent>
      <ChevronUp @click="step($event, 1)" />
      <ChevronDown @click="step($event, -1)" />
    </span>
  </TextInput>
</template>

<style scoped>
.steppers {
  position: absolute;
  inset: 2px 2px 2px auto;
  display: none;
  grid-template-rows: 50% 50%;
  background: var(--surface);
  color: var(--text-soft);
  cursor: pointer;
}

.row:is(:hover, :focus-within) > .steppers {
  display: grid;
}

.steppers > .lucide {
  width: 1.1rem;
  height: 100%;
}

.steppers > :hover {
  background: var(--surface-hover);
}
</style>
