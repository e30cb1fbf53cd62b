<script setup lang="ts" generic="Value extends string | number">
import { computed, useId } from 'vue'
import { entriesOf, type Options } from './options'

const props = defineProps<{
  label: string
  value: Value
  options: Options<Value>
  hideLabel?: boolean
}>()
const emit = defineEmits<{ 'update:value': [value: Value] }>()
const id = useId()
const entries = computed(() => entriesOf(props.options))

function choose({ target }: Event) {
  const select = target as HTMLSelectElement
  const [value] = entries.value.find(([each]) => String(each) === select.value)!
  // If the choice is refused, the box must go on showing what is true.
  select.value = String(props.value)
  emit('update:value', value)
}
</script>

<template>
  <div class="field">
    <label :for="id" :class="hideLabel ? 'for-readers' : 'field-label'">{{ label }}</label>
    <select :id :value @change="choose">
      <option v-if="!entries.some(([each]) => each === value)" :value>{{ value }} (missing)</option>
      <option v-for="[each, text] in entries" :key="each" :value="each">{{ text }}</option>
    </select>
  </div>
</template>
