<script setup lang="ts">
import { Check } from '@lucide/vue'
import { reveal } from '@renderer/features/edit/reveal'
import { isEnabled, type Command } from '@renderer/state/command'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import { keysText } from '@renderer/state/keys'
import { useWindow } from '@renderer/state/window'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, ref } from 'vue'

const MOST_SECTIONS = 8

const emit = defineEmits<{ close: [] }>()
const [commands, doc, view] = [useCommands(), useDocument(), useWindow()]
const query = ref('')

function sectionsCalled(text: string): Command[] {
  if (view.mode === 'start' || text === '') return []
  return doc.level.map.sections.flatMap(({ id, name = '' }, index) =>
    id.toLowerCase() === text || (text.length > 2 && name.toLowerCase().includes(text))
      ? {
          id: `section ${index}`,
          label: `Go to ${doc.ruleset.words.section} ${id} ${name}`,
          run: () => reveal(['map', 'sections', index]),
        }
      : [],
  )
}

const found = computed((): Command[] => {
  const text = query.value.trim().toLowerCase()
  const matching = commands.all
    .filter((it) => !it.unlisted && it.id !== 'palette' && isEnabled(it))
    .filter(({ label }) => text.split(/\s+/).every((word) => label.toLowerCase().includes(word)))
    .sort(
      (a, b) =>
        Number(b.label.toLowerCase().startsWith(text)) -
        Number(a.label.toLowerCase().startsWith(text)),
    )
    .map((it) => ({ ...it, run: () => commands.run(it.id) }))
  return [...sectionsCalled(text).slice(0, MOST_SECTIONS), ...matching]
})

async function choose(command: Command) {
  emit('close')
  await nextTick()
  await command.run()
}
</script>

<template>
  <ModalDialog title="Find a command" class="palette" @close="emit('close')">
    <ListboxRoot class="stack tight list" highlight-on-hover>
      <ListboxFilter
        v-model="query"
        :aria-label="`Command or ${doc.ruleset.words.section}`"
        :placeholder="`Type a command, or a ${doc.ruleset.words.section}’s letter`"
        auto-focus
      />
      <ListboxContent v-if="found.length > 0" class="results" aria-label="Commands" tabindex="0">
        <ListboxItem
          v-for="command in found"
          :key="command.id"
          :value="command.id"
          class="menu-item"
          @select="choose(command)"
        >
          <span class="grow">{{ command.label }}</span>
          <Check v-if="command.checked?.()" aria-label="on" />
          <kbd v-if="command.keys">{{ keysText(command.keys[0]) }}</kbd>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="soft">Nothing that can be done now has that name.</p>
    </ListboxRoot>
  </ModalDialog>
</template>

<style scoped>
.palette {
  height: 27rem;
}

.list {
  min-height: 0;
}

.results {
  overflow-y: auto;
}
</style>
