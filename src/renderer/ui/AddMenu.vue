<script setup lang="ts">
import { ChevronDown, Plus } from '@lucide/vue'
import { computed } from 'vue'
import DropMenu from './DropMenu.vue'

export interface Addition {
  label: string
  note?: string
  /** The heading that it stands under. */
  group?: string
  add?(): unknown
  /** A menu of its own. Any `add` comes after that of the one chosen. */
  choices?: Addition[]
}

/** With `add`, or with only one addition, it is a plain button. */
const props = defineProps<{ label: string; additions?: Addition[]; add?: () => unknown }>()
const items = computed(() =>
  props.additions?.length === 1 ? props.additions[0].choices : props.additions,
)

function choose(item: Addition, trail: Addition[]) {
  const skipped = items.value === props.additions ? [] : props.additions!
  for (const { add } of [item, ...trail, ...skipped]) add?.()
}
</script>

<template>
  <DropMenu v-if="items" :items align="start" @select="choose">
    <button class="quiet add"><Plus /> {{ label }} <ChevronDown /></button>
    <template #item="{ item }">
      <span class="grow"
        >{{ item.label }} <span v-if="item.note" class="soft block">{{ item.note }}</span></span
      >
    </template>
  </DropMenu>
  <button v-else class="quiet add" @click="(add ?? additions![0].add)?.()">
    <Plus /> {{ label }}
  </button>
</template>

<style>
button.add {
  align-self: flex-start;
  gap: 0.25rem;
  padding-inline: 0.3rem;
  color: var(--accent);
}
</style>
