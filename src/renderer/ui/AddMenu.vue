<script lang="ts">
export interface Addition {
  label: string
  note?: string
  add(): unknown
}
</script>

<script setup lang="ts">
import { ChevronDown, Plus } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'

defineProps<{ label: string; additions: Addition[] }>()
</script>

<template>
  <button v-if="additions.length === 1" class="quiet add" @click="additions[0].add()">
    <Plus /> {{ label }}
  </button>
  <DropdownMenuRoot v-else :modal="false">
    <DropdownMenuTrigger class="quiet add"
      ><Plus /> {{ label }} <ChevronDown
    /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" align="start" :collision-padding="8">
        <DropdownMenuItem
          v-for="addition in additions"
          :key="addition.label"
          class="menu-item"
          @select="addition.add()"
        >
          <span class="stack addition">
            {{ addition.label }}
            <span v-if="addition.note" class="soft">{{ addition.note }}</span>
          </span>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
button.add {
  align-self: flex-start;
  gap: 0.25rem;
  padding-inline: 0.3rem;
  color: var(--accent);
}

.stack.addition {
  gap: 0;
}
</style>
