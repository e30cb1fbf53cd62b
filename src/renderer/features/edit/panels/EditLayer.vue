<script setup lang="ts">
// What floats over the canvas while editing.
import { useDocument } from '@renderer/state/document'
import { capitalised } from '@shared/base/text'
import { linkIndex } from '@shared/map/items'
import { computed } from 'vue'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import InlineInput from './InlineInput.vue'
import OverlayBar from './OverlayBar.vue'

const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]

const isBare = computed(() => !doc.shown.map.background && !doc.shown.map.walls?.length)

const selected = computed(() => {
  const { level } = doc
  const section = level.map.sections.find(({ id }) => id === selection.section)
  if (section)
    return `${capitalised(words().section)} ${section.id}: ${editing().describeSection(level, section)}`
  const link =
    selection.only?.kind === 'link' && level.map.links[linkIndex(level.map, selection.only.id)]
  return link
    ? `${capitalised(words().link)} ${link.between.join(' to ')}: ${editing().describeLink(level, link)}`
    : ''
})
</script>

<template>
  <div v-if="editor.picker?.banner" :key="editor.picker.field" class="banner floating">
    <component :is="editor.picker.banner.is" v-bind="editor.picker.banner.props" />
  </div>
  <div v-else-if="editor.picker" class="banner floating row">
    <p>{{ editor.picker.hint(undefined) }}</p>
    <button class="primary" @click="editor.picker = undefined">Done</button>
  </div>
  <div
    v-else-if="doc.shown.map.sections.length === 0"
    :class="isBare ? 'first-step' : 'banner floating over-art'"
  >
    <template v-for="(line, at) in editing().hints.empty(editor.toolId === 'section')" :key="at">
      <h2 v-if="at === 0">{{ line }}</h2>
      <p v-else>{{ line }}</p>
    </template>
  </div>
  <OverlayBar v-else-if="editing().overlays" :overlays="editing().overlays!" />
  <InlineInput
    v-if="editor.inline"
    :key="JSON.stringify(editor.inline.point)"
    :field="editor.inline"
  />
  <p class="for-readers" aria-live="polite">{{ selected }}</p>
</template>

<style scoped>
.banner {
  position: absolute;
  inset: 0.6rem 0.6rem auto;
  width: fit-content;
  margin: auto;
  gap: 0.8rem;
  padding: 0.3rem 0.3rem 0.3rem 0.9rem;
}

.over-art {
  padding: 0.5rem 0.9rem;
  text-align: center;
  pointer-events: none;
}

.first-step {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 0.3rem;
  padding: 1rem;
  color: var(--text-soft);
  font-size: 1rem;
  text-align: center;
  pointer-events: none;
}

.first-step h2 {
  color: var(--text);
  font-size: 1.3rem;
}
</style>
