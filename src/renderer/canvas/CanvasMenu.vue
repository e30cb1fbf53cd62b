<script setup lang="ts">
import { Check } from '@lucide/vue'
import { isEnabled, type Command } from '@renderer/state/command'
import { useCommands } from '@renderer/state/commands'
import { keysText } from '@renderer/state/keys'
import {
  ContextMenuContent,
  ContextMenuItem,
  ContextMenuPortal,
  ContextMenuRoot,
  ContextMenuSeparator,
  ContextMenuTrigger,
} from 'reka-ui'
import { shallowRef } from 'vue'
import type { Surface } from './surface'

const props = defineProps<{ surface: Surface }>()
const commands = useCommands()
const groups = shallowRef<Command[][]>([])

function fill(isOpen: boolean) {
  if (!isOpen) return
  groups.value = props.surface
    .menu()
    .map((ids) => commands.named(...ids).filter(isEnabled))
    .filter((group) => group.length > 0)
}
</script>

<template>
  <ContextMenuRoot :modal="false" @update:open="fill">
    <ContextMenuTrigger as="div"><slot /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="menu floating" :collision-padding="8">
        <template v-for="(group, index) in groups" :key="index">
          <ContextMenuSeparator v-if="index > 0" class="menu-rule" />
          <ContextMenuItem
            v-for="command in group"
            :key="command.id"
            class="menu-item"
            @select="commands.run(command.id)"
          >
            <span class="grow">{{ command.label }}</span>
            <Check v-if="command.checked?.()" aria-label="on" />
            <kbd v-if="command.keys">{{ keysText(command.keys[0]) }}</kbd>
          </ContextMenuItem>
        </template>
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>
