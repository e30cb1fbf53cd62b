<script setup lang="ts">
// The briefing, and the texts that few levels need, each out of sight until it is asked for.
import { useDocument, whenOpened } from '@renderer/state/document'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { MARKDOWN_HINT } from '@shared/drawing/text/markdown'
import { computed, nextTick, reactive, useTemplateRef } from 'vue'
import TextField from './TextField.vue'

const TEXTS = [
  { key: 'specialRules', label: 'Special rules', note: 'For the players to follow by hand' },
  { key: 'victory', label: 'Victory text', note: 'What to read out after a win' },
  { key: 'defeat', label: 'Defeat text', note: 'What to read out after a loss' },
] as const

const [doc, root, asked] = [useDocument(), useTemplateRef('root'), reactive(new Set<string>())]
const shown = computed(() => TEXTS.filter(({ key }) => asked.has(key) || doc.level[key]))
const additions = computed(() =>
  TEXTS.filter((it) => !shown.value.includes(it)).map((it) => ({ ...it, add: () => ask(it.key) })),
)

const offer = computed(() => {
  const [first, second] = additions.value
  if (!second) return `Add ${first?.label.toLowerCase()}`
  return first.key === 'specialRules' ? 'Add special rules or an ending' : 'Add an ending'
})

async function ask(key: string) {
  asked.add(key)
  await nextTick()
  root.value?.querySelector<HTMLElement>(`[name=${key}]`)?.focus()
}

whenOpened(() => asked.clear())
</script>

<template>
  <div ref="root" class="stack tight">
    <TextField
      :path="['briefing']"
      label="Briefing"
      :lines="3"
      placeholder="What to read out before the game begins"
      :hint="MARKDOWN_HINT"
    />
    <TextField
      v-for="{ key, label, note } in shown"
      :key
      :name="key"
      :path="[key]"
      :label
      :lines="3"
      :placeholder="note"
      @focus="asked.add(key)"
    />
    <AddMenu v-if="additions.length > 0" :label="offer" :additions />
  </div>
</template>
