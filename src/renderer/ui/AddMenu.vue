<script setup lang="ts">
import { ChevronDown, Plus } from '@lucide/vue'
import DropMenu from './DropMenu.vue'

export interface Addition {
  label: string
  note?: string
  add(): unknown
}

/** With `add`, or with only one addition, it is a plain button. */
defineProps<{ label: string; additions?: Addition[]; add?: () => unknown }>()
</script>

<template>
  <DropMenu
    v-if="additions && additions.length !== 1"
    :items="additions"
    align="start"
    @select="$event.add()"
  >
    <button class="quiet add"><Plus /> {{ label }} <ChevronDown /></button>
    <template #item="{ item }">
      <span class="grow"
        >{{ item.label }} <span v-if="item.note" class="soft block">{{ item.note }}</span></span
      >
    </template>
  </DropMenu>
  <button v-else class="quiet add" @click="(add ?? additions![0].add)()">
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
