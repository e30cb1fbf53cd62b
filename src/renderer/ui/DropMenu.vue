<script setup lang="ts" generic="Item">
// The button in the default slot opens a menu. Attributes say where the menu goes.
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'

defineOptions({ inheritAttrs: false })
defineProps<{ items: readonly Item[] }>()
defineEmits<{ select: [item: Item] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" :collision-padding="8" v-bind="$attrs">
        <slot name="heading" />
        <DropdownMenuItem
          v-for="(item, index) in items"
          :key="index"
          class="menu-item"
          @select="$emit('select', item)"
        >
          <slot name="item" :item />
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
