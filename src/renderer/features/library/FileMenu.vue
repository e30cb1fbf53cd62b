<script setup lang="ts">
import { Copy, Ellipsis, FolderSearch, Pencil, Trash2 } from '@lucide/vue'
import { useWindow } from '@renderer/state/window'
import DropMenu from '@renderer/ui/DropMenu.vue'
import type { LibraryFile } from '@shared/host/library'
import { useLibrary } from './library'
import RenameDialog from './RenameDialog.vue'

defineProps<{ file: LibraryFile }>()
const [library, view] = [useLibrary(), useWindow()]

const rename = (file: LibraryFile) => (view.dialog = { is: RenameDialog, props: { file } })
const ACTIONS = [
  { label: 'Rename…', icon: Pencil, run: rename },
  { label: 'Duplicate', icon: Copy, run: library.duplicate },
  { label: 'Show in Folder', icon: FolderSearch, run: library.show },
  { label: 'Move to Trash…', icon: Trash2, run: library.trash },
]
</script>

<template>
  <DropMenu :items="ACTIONS" align="end" @select="$event.run(file)">
    <button class="quiet icon file-menu" :aria-label="`More for ${file.place}`">
      <Ellipsis />
    </button>
    <template #item="{ item }"><component :is="item.icon" /> {{ item.label }}</template>
  </DropMenu>
</template>

<style>
.file-menu {
  position: absolute;
  right: 0.4rem;
  bottom: 0.75rem;
}
</style>
