<script setup lang="ts">
// Deletes or duplicates the entry at `path`, and moves it if its list's order matters.
import { ArrowDown, ArrowUp, Copy, Trash2 } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import IconButton from '@renderer/ui/IconButton.vue'
import { reorder } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import { computed } from 'vue'
import { editing } from '../editing'
import { usePanel } from '../panel'

const props = defineProps<{ path: Path; name: string; ordered?: boolean; duplicable?: boolean }>()
const [doc, panel] = [useDocument(), usePanel()]
const list = computed(() => props.path.slice(0, -1))
const index = computed(() => props.path.at(-1) as number)
const length = computed(
  () => (valueAt(doc.level, list.value) as unknown[] | undefined)?.length ?? 0,
)

function move(by: number) {
  doc.edit(`Reorder ${props.name}`, (level) =>
    reorder(level, list.value, index.value, index.value + by),
  )
  if (panel.isUnfolded(props.path)) panel.unfold([...list.value, index.value + by])
}

function duplicate() {
  doc.edit(`Duplicate ${props.name}`, (level) => editing().edits.duplicateEntry!(level, props.path))
  panel.unfold([...list.value, index.value + 1])
}

function remove() {
  if (panel.isUnfolded(props.path)) panel.unfold(list.value)
  doc.remove(props.name, (level) => editing().edits.removeEntry(level, props.path))
}
</script>

<template>
  <span class="buttons">
    <template v-if="ordered && length > 1">
      <IconButton
        :icon="ArrowUp"
        :label="`Move ${name} up`"
        title="Move up"
        :disabled="index === 0"
        @click="move(-1)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="`Move ${name} down`"
        title="Move down"
        :disabled="index === length - 1"
        @click="move(1)"
      />
    </template>
    <IconButton
      v-if="duplicable && editing().edits.duplicateEntry"
      :icon="Copy"
      :label="`Duplicate ${name}`"
      title="Duplicate"
      @click="duplicate"
    />
    <IconButton :icon="Trash2" :label="`Delete ${name}`" title="Delete" @click="remove" />
  </span>
</template>

<style scoped>
.buttons {
  --control: 1.75rem;
  display: flex;
  flex: none;
  color: var(--text-soft);
}
</style>
