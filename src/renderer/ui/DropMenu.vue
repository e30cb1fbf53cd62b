<script setup lang="ts" generic="Item extends object">
// The button in the default slot opens a menu. Attributes say where the menu goes.
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { groupBy } from '@shared/base/lists'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'

/**
 * An item may stand under a heading, and may lead to choices of its own. Those take the menu's
 * place: beside the edge of the window, a menu that flies out is hard to reach.
 */
type Row = Item & { label?: string; note?: string; group?: string; choices?: readonly Item[] }

/** More rows than this, under headings and with no notes, are set in two columns. */
const MOST_IN_A_COLUMN = 16

defineOptions({ inheritAttrs: false })
const props = defineProps<{ items: readonly Item[] }>()
/** `trail` has the items that led to it. */
const emit = defineEmits<{ select: [item: Item, trail: Item[]] }>()
const [list, trail] = [useTemplateRef('list'), shallowRef<Row[]>([])]
const rows = computed<readonly Row[]>(() => trail.value.at(-1)?.choices ?? props.items)
const groups = computed(() => groupBy(rows.value, ({ group }) => group))
const isWide = computed(
  () => rows.value.length > MOST_IN_A_COLUMN && rows.value.every((it) => it.group && !it.note),
)

async function follow(next: Row[]) {
  trail.value = next
  await nextTick()
  list.value?.querySelector<HTMLElement>('.menu-item')?.focus()
}

const goBack = () => trail.value.length > 0 && follow(trail.value.slice(0, -1))

function select(event: Event, row: Row) {
  if (!row.choices) return emit('select', row, trail.value)
  event.preventDefault()
  void follow([...trail.value, row])
}
</script>

<template>
  <DropdownMenuRoot :modal="false" @update:open="$event && (trail = [])">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu floating"
        :collision-padding="8"
        v-bind="$attrs"
        @keydown.left="goBack"
      >
        <slot name="heading" />
        <DropdownMenuItem
          v-if="trail.length > 0"
          class="menu-item"
          :aria-label="`Back from ${trail.at(-1)!.label}`"
          @select.prevent="goBack"
        >
          <ChevronLeft /><strong>{{ trail.at(-1)!.label }}</strong>
        </DropdownMenuItem>
        <div ref="list" :key="trail.length" :class="{ 'menu-columns': isWide }">
          <div
            v-for="[group, members] in groups"
            :key="group ?? ''"
            class="menu-group"
            role="group"
            :aria-label="group"
          >
            <div v-if="group" class="menu-heading" aria-hidden="true">{{ group }}</div>
            <DropdownMenuItem
              v-for="(item, index) in members"
              :key="index"
              class="menu-item"
              :aria-haspopup="item.choices && 'menu'"
              @select="select($event, item)"
              @keydown.right="item.choices && select($event, item)"
            >
              <slot name="item" :item /><ChevronRight v-if="item.choices" />
            </DropdownMenuItem>
          </div>
        </div>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
