<script setup lang="ts">
import { Check } from '@lucide/vue'
import { useCommands } from '@renderer/state/commands'
import { keysText } from '@renderer/state/keys'
import {
  MenubarContent,
  MenubarItem,
  MenubarMenu,
  MenubarPortal,
  MenubarRoot,
  MenubarSeparator,
  MenubarTrigger,
} from 'reka-ui'

const commands = useCommands()
</script>

<template>
  <MenubarRoot class="menu-bar">
    <MenubarMenu v-for="menu in commands.menus" :key="menu.label">
      <MenubarTrigger class="quiet">{{ menu.label }}</MenubarTrigger>
      <MenubarPortal>
        <MenubarContent class="menu floating" align="start" @close-auto-focus.prevent>
          <template v-for="(group, index) in menu.groups" :key="index">
            <MenubarSeparator v-if="index > 0" class="menu-rule" />
            <MenubarItem
              v-for="entry in group"
              :key="entry.id"
              class="menu-item"
              :data-command="entry.id"
              :disabled="!entry.enabled"
              @select="commands.run(entry.id)"
            >
              <span class="grow">{{ entry.label }}</span>
              <Check v-if="entry.checked" aria-label="on" />
              <kbd v-if="entry.keys">{{ keysText(entry.keys) }}</kbd>
            </MenubarItem>
          </template>
        </MenubarContent>
      </MenubarPortal>
    </MenubarMenu>
  </MenubarRoot>
</template>

<style scoped>
.menu-bar {
  display: flex;
  padding: 0 0.3rem;
  border-bottom: 1px solid var(--line);
  background: var(--surface-sunk);
}

.menu-bar :deep(button) {
  min-height: 1.7rem;
}
</style>
