<script setup lang="ts">
import { MENUS } from '@renderer/state/command'
import { useCommands } from '@renderer/state/commands'
import { keysText } from '@renderer/state/keys'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { unique } from '@shared/base/lists'

const emit = defineEmits<{ close: [] }>()
const commands = useCommands()

const POINTER = [
  ['Pan', 'Scroll, or Space+drag'],
  ['Zoom at the pointer', 'Mod+scroll, or pinch'],
  ['Add to the selection', 'Shift+click'],
  ['Move without snapping', 'Alt+drag'],
  ['Bend a link', 'Drag it'],
]

const families = unique(commands.all.flatMap(({ unlisted }) => unlisted ?? []))
const groups = [
  ...Object.entries(MENUS).map(([title, ids]) => ({
    title,
    rows: commands
      .named(...ids.flat())
      .flatMap(({ label, keys }) => (keys ? [[label, keys[0]]] : [])),
  })),
  { title: 'On the map', rows: families.map(({ label, keys }) => [label, keys]) },
  { title: 'Pointer', rows: POINTER },
].filter(({ rows }) => rows.length > 0)
</script>

<template>
  <ModalDialog title="Keyboard shortcuts" width="66rem" @close="emit('close')">
    <div class="list" role="group" aria-label="Shortcuts" tabindex="0">
      <div class="groups">
        <section v-for="{ title, rows } in groups" :key="title">
          <h3>{{ title }}</h3>
          <p v-for="[label, keys] in rows" :key="label" class="row">
            <span class="grow">{{ label }}</span> <kbd>{{ keysText(keys) }}</kbd>
          </p>
        </section>
      </div>
    </div>
    <button class="close" @click="emit('close')">Close</button>
  </ModalDialog>
</template>

<style scoped>
.list {
  overflow-y: auto;
}

.groups {
  columns: 17.5rem;
  column-gap: 2rem;
}

section {
  padding-bottom: 0.9rem;
  break-inside: avoid;
}

h3 {
  margin-bottom: 0.2rem;
  border-bottom: 1px solid var(--line);
}
</style>
