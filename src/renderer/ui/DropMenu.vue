<script setup lang="ts" generic="Item extends object">
// The button in the default slot opens a menu. Attributes say where the menu goes.
import { ChevronRight } from '@lucide/vue'
import { groupBy } from '@shared/base/text'
import { createReusableTemplate } from '@vueuse/core'
import {
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuLabel,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
  DropdownMenuTrigger,
} from 'reka-ui'

/** An item may stand under a heading, and may open a menu of its own. */
type Row = Item & { group?: string; choices?: readonly Item[] }

/** More rows than this, under several headings, are set in two columns. */
const MOST_IN_A_COLUMN = 18

defineOptions({ inheritAttrs: false })
defineProps<{ items: readonly Item[] }>()
defineEmits<{ select: [item: Item] }>()
const [DefineRows, Rows] = createReusableTemplate<{ rows: readonly Row[] }>()

const isLong = (rows: readonly Row[]) =>
  rows.length > MOST_IN_A_COLUMN && rows.some(({ group }) => group)
</script>

<template>
  <DefineRows v-slot="{ rows }">
    <div :class="{ 'menu-columns': isLong(rows) }">
      <DropdownMenuGroup
        v-for="[group, members] in groupBy(rows, (it) => it.group)"
        :key="group ?? ''"
        class="menu-group"
        v-bind="group ? {} : { 'aria-labelledby': undefined }"
      >
        <DropdownMenuLabel v-if="group" class="menu-heading">{{ group }}</DropdownMenuLabel>
        <template v-for="(item, index) in members" :key="index">
          <DropdownMenuSub v-if="item.choices">
            <DropdownMenuSubTrigger class="menu-item">
              <slot name="item" :item /><ChevronRight />
            </DropdownMenuSubTrigger>
            <DropdownMenuPortal>
              <DropdownMenuSubContent class="menu floating" :collision-padding="8">
                <Rows :rows="item.choices" />
              </DropdownMenuSubContent>
            </DropdownMenuPortal>
          </DropdownMenuSub>
          <DropdownMenuItem v-else class="menu-item" @select="$emit('select', item)">
            <slot name="item" :item />
          </DropdownMenuItem>
        </template>
      </DropdownMenuGroup>
    </div>
  </DefineRows>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" :collision-padding="8" v-bind="$attrs">
        <slot name="heading" />
        <Rows :rows="items" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
