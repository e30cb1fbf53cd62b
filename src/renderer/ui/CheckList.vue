<script setup lang="ts" generic="Item">
// A box to tick for each item. Attributes go to every box, and the slot before its label.
import CheckInput from './CheckInput.vue'

defineOptions({ inheritAttrs: false })
defineProps<{
  items: readonly Item[]
  ticked: readonly Item[] | undefined
  /** Without this, an item is its own label. */
  describe?: (item: Item) => { label: string; note?: string; title?: string; disabled?: boolean }
}>()
defineEmits<{ toggle: [item: Item] }>()
</script>

<template>
  <CheckInput
    v-for="(item, index) in items"
    :key="`${index} ${item}`"
    v-bind="{ label: String(item), ...describe?.(item), ...$attrs }"
    :value="ticked?.includes(item) ?? false"
    @update:value="$emit('toggle', item)"
    ><slot :item
  /></CheckInput>
</template>
