<script setup lang="ts">
// The name of the entry at `path`, or a section's letter. Every use follows a change.
import { useDocument } from '@renderer/state/document'
import TextInput from '@renderer/ui/TextInput.vue'
import { valueAt, type Path } from '@shared/format/path'
import { editing } from '../editing'
import { useSelection } from '../selection'

const props = withDefaults(defineProps<{ path: Path; label?: string }>(), { label: 'Name' })
const [doc, selection] = [useDocument(), useSelection()]
const isSection = () => props.path[0] === 'map'
const namePath = () => [...props.path, isSection() ? 'id' : 'name']
const name = () => valueAt(doc.level, namePath()) as string

function take(text: string) {
  const { only } = selection
  const isSelected = only?.id === name() && only.kind === (isSection() ? 'section' : 'creature')
  doc.edit(isSection() ? 'Reletter' : 'Rename', (level) =>
    editing().edits.rename(level, props.path, text),
  )
  if (isSelected) selection.items = [{ kind: isSection() ? 'section' : 'creature', id: name() }]
}
</script>

<template>
  <TextInput :label :value="name() ?? ''" :take :data-path="namePath()" />
</template>
