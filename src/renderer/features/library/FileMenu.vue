<script setup lang="ts">
import { Copy, Ellipsis, FolderSearch, Pencil, Trash2 } from '@lucide/vue'
import { useWindow } from '@renderer/state/window'
import type { LibraryFile } from '@shared/host/library'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { useLibrary } from './library'
import NameDialog from './NameDialog.vue'

defineProps<{ file: LibraryFile }>()
const [library, view] = [useLibrary(), useWindow()]

const rename = (file: LibraryFile) => (view.dialog = { is: NameDialog, props: { file } })
const ACTIONS = [
  { label: 'Rename…', icon: Pencil, run: rename },
  { label: 'Duplicate', icon: Copy, run: library.duplicate },
  { label: 'Show in Folder', icon: FolderSearch, run: library.show },
  { label: 'Move to Trash…', icon: Trash2, run: library.trash },
]
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="quiet icon file-menu" :aria-label="`More for ${file.place}`">
      <Ellipsis />
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" align="end" :collision-padding="8">
        <DropdownMenuItem
          v-for="{ label, icon, run } in ACTIONS"
          :key="label"
          class="menu-item"
          @select="run(file)"
        >
          <component :is="icon" /> {{ label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.file-menu {
  position: absolute;
  right: 0.4rem;
  bottom: 0.75rem;
}
</style>
